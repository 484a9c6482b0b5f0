import type { JsonObject, Problem } from "warmplan";
import { getAt, pathOf, setAt } from "./paths.js";

type Suggesting = Pick<Problem, "suggestion"> & { key: string; code?: string };

export function suggestionLabel({ code, suggestion }: Suggesting): string {
  return `${code === "unknown_field" ? "Rename to" : "Use"} ${suggestion}`;
}

/** A suggestion replaces the value at its key, or the key's name if that is what is unknown. */
export function withSuggestion(document: JsonObject, { key, code, suggestion }: Suggesting): JsonObject {
  const path = pathOf(document, key);
  if (code !== "unknown_field") return setAt(document, path, suggestion);
  return setAt(setAt(document, path, undefined), [...path.slice(0, -1), String(suggestion)], getAt(document, path));
}
