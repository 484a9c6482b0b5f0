import { Composer, type CST, type Document, Lexer, Parser, type YAMLError } from "yaml";
import { MAX_DEPTH, MAX_YAML_TOKENS } from "./limits.js";
import { Unreadable } from "./places.js";

/** The documents of a YAML text, one at a time. Each has its own `errors`. */
export function parseYaml(text: string, maxTokens = MAX_YAML_TOKENS): Iterable<Document.Parsed> {
  // The library's own search for repeated keys is quadratic, so the tree does it.
  const composer = new Composer({ schema: "core", resolveKnownTags: false, uniqueKeys: false, keepSourceTokens: true });
  return composer.compose(boundedTokens(text, maxTokens));
}

/** Stops at a limit before the parser has spent time or stack on what lies past it. */
function* boundedTokens(text: string, maxTokens: number): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep(parser.offset);
    if (++count > maxTokens) {
      const message = `The text has more than ${maxTokens.toLocaleString("en")} YAML tokens. Split it into smaller files.`;
      throw new Unreadable("too_large", message, [parser.offset, parser.offset]);
    }
  }
  yield* parser.end();
}

export function tooDeep(offset: number): Unreadable {
  return new Unreadable("too_large", `The document is nested more than ${MAX_DEPTH} deep.`, [offset, offset]);
}

export function starNeedsQuotes(offset: number): Unreadable {
  const message = "YAML reads a value that starts with * as an alias. Put the cron in quotes.";
  return new Unreadable("invalid_yaml", message, [offset, offset + 1]);
}

/** The library's error, reworded where the cause is one that schedules invite. */
export function syntaxError({ message, pos }: YAMLError, text: string): Unreadable {
  const lineStart = text.lastIndexOf("\n", pos[0]) + 1;
  const beforeStar = /^.*?[:,[-] +(?=\*[/, ][\d*])/.exec(text.slice(lineStart, lineStart + 200));
  if (beforeStar) return starNeedsQuotes(lineStart + beforeStar[0].length);
  return new Unreadable("invalid_yaml", `This is not valid YAML. ${message}.`, [pos[0], Math.min(pos[1], text.length)]);
}
