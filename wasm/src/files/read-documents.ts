import type { JsonValue } from "../types/documents.js";
import type { Warmplan } from "../types/warmplan.js";
import { MAX_DOCUMENT_LENGTH, MAX_EXPANDED_LENGTH, MAX_TEXT_LENGTH, tooMany } from "./limits.js";
import { parseJson } from "./parse-json.js";
import { type ParsedDocument, parseYaml } from "./parse-yaml.js";
import { type Span, Unreadable } from "./places.js";
import { Template } from "./template.js";
import { Tree } from "./tree.js";

export interface TextDocument {
  value: JsonValue;
  /** Where it is in a YAML text; JSON has no template lines to look for. */
  span?: Span;
  tree(): Tree;
}

type Validator = Pick<Warmplan, "validate">;

/** JSON is held to JSON's rules, as the platforms hold it: YAML would let a trailing comma through. */
export function syntaxOf(text: string): "json" | "yaml" {
  return /^\s*(\[|\{\s*["}]|(\{\s*)?\/[/*])/.test(text) ? "json" : "yaml";
}

/** Each document of the text, or what is wrong with it. */
export function* readDocuments(text: string, warmplan: Validator): Generator<TextDocument | Unreadable> {
  try {
    if (text.length > MAX_TEXT_LENGTH) throw new Unreadable("too_large", "The text is over 16 MiB.");
    // The parser knows neither a byte order mark inside a stream, nor a lone CR. Both swaps keep the offsets.
    const plain = text.replace(/^\uFEFF/, "\n").replace(/\r(?!\n)/g, "\n");
    if (syntaxOf(text) === "json") yield readJson(plain, text, warmplan);
    else yield* readYaml(new Template(plain, "yaml"));
  } catch (error) {
    yield asUnreadable(error);
  }
}

function asUnreadable(error: unknown): Unreadable {
  if (error instanceof Unreadable) return error;
  throw error;
}

function readJson(plain: string, text: string, warmplan: Validator): TextDocument {
  // The core bounds size and depth, and words a syntax error the same in every JavaScript engine.
  for (const { code, message, span } of warmplan.validate(text).errors.$ ?? []) {
    if (code === "too_large") throw new Unreadable(code, message);
    if (code === "invalid_json") throw new Unreadable(code, message + jsonHint(text, span?.[0] ?? 0), span);
  }
  let tree: Tree | undefined;
  return {
    value: JSON.parse(plain),
    // Only a problem's place or an edit needs the nodes.
    tree() {
      tree ??= new Tree(parseJson(plain), new Template(plain, "json"));
      return tree;
    },
  };
}

/** The two habits that editors allow in their own settings files. */
function jsonHint(text: string, at: number): string {
  if (text[at] === "/") return " JSON has no comments.";
  const afterComma = /[\]}]/.test(text[at] ?? "") && text.slice(0, at).trimEnd().endsWith(",");
  return afterComma ? " Remove the comma after the last item." : "";
}

function* readYaml(template: Template): Generator<TextDocument | Unreadable> {
  const { masked } = template;
  let [worthParsing, copied] = ["", 0];
  for (let start = 0, end = 0; start < masked.length; start = end) {
    end = nextDocument(masked, start + 1);
    const foreign = isOtherKubernetesKind(masked.slice(start, end));
    if (!foreign && end - start <= MAX_DOCUMENT_LENGTH) continue;
    if (!foreign) yield new Unreadable("too_large", "The document is over 1 MiB.", [start, start]);
    worthParsing += masked.slice(copied, start) + "\n".padStart(end - start);
    copied = end;
  }
  let size = 0;
  for (const document of parseYaml(worthParsing + masked.slice(copied))) {
    const tree = treeOf(document, template);
    if (tree instanceof Unreadable) yield tree;
    if (!(tree instanceof Tree)) continue;
    const [start, end] = tree.root.range;
    size += tree.size;
    if (size > MAX_EXPANDED_LENGTH)
      throw tooMany(MAX_EXPANDED_LENGTH, "characters with its aliases written out", start);
    yield { value: tree.value, span: [start, nextDocument(masked, end)], tree: () => tree };
  }
}

function nextDocument(text: string, from: number): number {
  const marker = /^---(\s|$)/gm;
  marker.lastIndex = from;
  return marker.exec(text)?.index ?? text.length;
}

/** A rendered chart is mostly Deployments and ConfigMaps. Not parsing them saves nearly all the time. */
function isOtherKubernetesKind(document: string): boolean {
  return /^apiVersion:/m.test(document) && /^kind: /m.test(document) && !/scaled(object|job)|keda\.sh/i.test(document);
}

function treeOf({ root, fault }: ParsedDocument, template: Template): Tree | Unreadable | null {
  if (fault) return fault;
  try {
    return root && new Tree(root, template);
  } catch (error) {
    return asUnreadable(error);
  }
}
