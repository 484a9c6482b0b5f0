import type { JsonObject, Options, Preview, Warmplan } from "warmplan";
import type { ProblemBoard } from "./problem-board.js";

export interface EditManner {
  /** The id of the control being typed in. Its keystrokes make one undo step, and its text is left alone. */
  typingIn?: string;
  /** The id of the control to focus afterwards, where the one that was used goes away. */
  focus?: string;
}

/** What the parts of a form need from the editor, for one render. */
export interface Form {
  core: Warmplan;
  zones: string[];
  document: JsonObject;
  options: Options;
  /** Undefined while the document is invalid. */
  preview: Preview | undefined;
  problems: ProblemBoard;
  locked: boolean;
  typingIn: string | undefined;
  /** The values of choices that the user has left, for `swap`. */
  setAside: Map<string, unknown>;
  edit(document: JsonObject, manner?: EditManner): void;
}
