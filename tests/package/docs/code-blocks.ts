import { readFileSync } from "node:fs";

export const docsPage = (name) => readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8");

/** The fenced blocks of a page. One with a `title` is a file that the others use. */
export function codeBlocks(name) {
  const blocks = docsPage(name).matchAll(/^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm);
  return [...blocks].map(([, language, title, code]) => ({ language, title, code }));
}
