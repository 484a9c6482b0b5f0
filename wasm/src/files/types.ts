import type { JsonObject } from "../types/documents.js";
import type { DocumentOptions } from "../types/options.js";
import type { Format, Problem } from "../types/result.js";

/** A stretch of the text. Lines and columns count from 1; `[start, end)` indexes the JavaScript string. */
export interface Place {
  line: number;
  column: number;
  start: number;
  end: number;
}

export type FileErrorCode = "invalid_json" | "invalid_yaml" | "unknown_format" | "too_large";

/** Something that kept the text, or one document in it, from being read. */
export interface FileError extends Place {
  code: FileErrorCode;
  message: string;
}

/** Something that had to be assumed to read a schedule, such as which branch of a template applies. */
export interface FileWarning extends Place {
  code: "template_logic";
  message: string;
}

export interface FoundSchedule {
  /** What the file calls it, else its format's name. No two schedules of a text share a name. */
  name: string;
  format: Format;
  /** Pass both to any call: `warmplan.preview(document, { ...options, as_of })`. */
  document: JsonObject;
  options: Pick<DocumentOptions, "scalable_target">;
  warnings: FileWarning[];
  /**
   * Where a result's key is in the text: a scalar's value, narrowed to `span` if given, or the name of a list or map.
   * A key that the text lacks gives its nearest parent, and `$` or `options.…` the schedule's first line.
   */
  locate(key: string, span?: Problem["span"]): Place;
  /** The whole text with `edited` in place of `document`. Comments, layout and other documents stay as they are. */
  write(edited: object): string;
}

/** A text without schedules always has an error, which is `unknown_format` if it is otherwise well formed. */
export interface SchedulesInText {
  syntax: "json" | "yaml";
  schedules: FoundSchedule[];
  errors: FileError[];
}
