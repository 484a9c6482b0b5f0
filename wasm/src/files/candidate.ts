import type { JsonObject, JsonValue } from "../types/documents.js";
import { type Path, withValueAt } from "./values.js";

/** A part of a file's document that may be a schedule. */
export interface Candidate {
  document: JsonObject;
  name: string | undefined;
  /** Where the resources that it was made from name a CloudFormation condition. */
  conditions?: Path[];
  /** Where a path inside `document` is in the file's document. */
  pathInFile(path: Path): Path;
  /** The file's document, with `edited` in place of `document`. */
  replaceIn(root: JsonValue, edited: JsonObject): JsonValue;
}

export function candidateAt(place: Path, document: JsonObject, name: string | undefined): Candidate {
  return {
    document,
    name,
    pathInFile: (path) => [...place, ...path],
    replaceIn: (root, edited) => withValueAt(root, place, edited),
  };
}
