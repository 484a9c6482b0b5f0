import type { DocumentInput, JsonObject, Warmplan } from "warmplan";
import { isObject } from "./form/paths.js";

/** Text stays text only when it is not a JSON object, so that the core can say what is wrong with it. */
export type DocumentValue = JsonObject | string | null;

export function jsonOf(value: DocumentInput | null): string {
  return typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
}

/** Always a copy, so that the host's object is never changed and never changes ours. */
export function readDocument(value: DocumentInput | null | undefined): DocumentValue {
  const text = jsonOf(value ?? null).trim();
  try {
    const parsed: unknown = JSON.parse(text);
    return isObject(parsed) ? parsed : text;
  } catch {
    return text || null;
  }
}

/** An edit that removes the last key by which the format is recognised leaves that key as null, which means the same. */
export function keepingFormat(core: Warmplan, before: JsonObject, edited: JsonObject): JsonObject {
  const removed = Object.keys(before).filter((key) => !Object.hasOwn(edited, key));
  if (removed.length === 0 || core.validate(edited).format || !core.validate(before).format) return edited;
  return { ...edited, ...Object.fromEntries(removed.map((key) => [key, null])) };
}
