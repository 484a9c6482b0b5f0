import { Composer, type CST, Lexer, type ParsedNode, Parser } from "yaml";
import { MAX_DEPTH, MAX_YAML_TOKENS, tooDeep, tooMany } from "./limits.js";
import { type Span, Unreadable } from "./places.js";

/** A document's nodes, and the first fault in its syntax. */
export interface ParsedDocument {
  root: ParsedNode | null;
  fault: Unreadable | undefined;
}

/** The documents of a YAML text, one at a time. Directives are passed over: the platforms do not honour them. */
export function* parseYaml(text: string): Generator<ParsedDocument> {
  let last: ParsedDocument | undefined;
  for (const token of boundedTokens(text)) {
    if (token.type === "document") {
      if (last) yield last;
      last = compose(token, text);
    } else if (token.type === "error") {
      last ??= { root: null, fault: undefined };
      last.fault ??= syntaxError(token.message, [token.offset, token.offset + token.source.length], text);
    }
  }
  if (last) yield last;
}

/** Stops at a limit before the parser has spent time or stack on what lies past it. */
function* boundedTokens(text: string): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep(parser.offset);
    if (++count > MAX_YAML_TOKENS) throw tooMany(MAX_YAML_TOKENS, "YAML tokens", parser.offset);
  }
  yield* parser.end();
}

function compose(token: CST.Document, text: string): ParsedDocument {
  // The library's own search for repeated keys is quadratic, so the tree does it.
  const composer = new Composer({ schema: "core", resolveKnownTags: false, uniqueKeys: false, keepSourceTokens: true });
  // It would also keep every error with its stack trace, which for a file of commas is hundreds of megabytes.
  const record = Reflect.get(composer, "onError");
  let errors = 0;
  Reflect.set(composer, "onError", (source: unknown, code: string, message: string, isWarning?: boolean) => {
    if (!isWarning && errors++ === 0) record(source, code, message);
  });
  const [document] = composer.compose([token]);
  const [error] = document?.errors ?? [];
  return { root: document?.contents ?? null, fault: error && syntaxError(error.message, error.pos, text) };
}

export function starNeedsQuotes(offset: number): Unreadable {
  const message = "YAML reads a value that starts with * as an alias. Put the cron in quotes.";
  return new Unreadable("invalid_yaml", message, [offset, offset + 1]);
}

/** The library's error, reworded where the cause is one that schedules invite. */
function syntaxError(message: string, [start, end]: Span, text: string): Unreadable {
  const lineStart = text.lastIndexOf("\n", start) + 1;
  if (text.startsWith("```", lineStart)) {
    return new Unreadable("invalid_yaml", "Remove the Markdown fences (```) round the text.", [
      lineStart,
      lineStart + 3,
    ]);
  }
  const noBreakSpace = text.slice(lineStart, end + 200).search(/\u00a0(?<=(^ *|[:-]).)/m);
  if (noBreakSpace >= 0) {
    const at = lineStart + noBreakSpace;
    return new Unreadable("invalid_yaml", "This is a no-break space (U+00A0). YAML needs a plain one.", [at, at + 1]);
  }
  const beforeStar = /^.*?[:,[-] +(?=\*[/, ][\d*])/.exec(text.slice(lineStart, lineStart + 200));
  if (beforeStar) return starNeedsQuotes(lineStart + beforeStar[0].length);
  return new Unreadable("invalid_yaml", `This is not valid YAML. ${message}.`, [start, Math.min(end, text.length)]);
}
