import type { JsonObject } from "warmplan";
import type { FoundSchedule } from "warmplan/files";
import { getAt } from "../../elements/editor/form/paths.js";

/** One step of the editor's history. */
interface Draft {
  document: JsonObject;
  text: string;
  /** The schedule, in an earlier text, over which the form's edits are written. */
  base: FoundSchedule | undefined;
}

/** A list that was emptied does not count, so that its comments return with its rows. */
function movesRows(before: unknown, after: unknown): boolean {
  if (!(before instanceof Object && after instanceof Object)) return false;
  if (Array.isArray(before) && Array.isArray(after) && after.length > 0 && after.length !== before.length) return true;
  return Object.entries(after).some(([key, value]) => movesRows(getAt(before, [key]), value));
}

/** The text of each document in the editor's history, so that undo brings back comments too. */
export class Drafts {
  readonly #known = new WeakMap<JsonObject, Draft>();
  #present: Draft = { document: {}, text: "", base: undefined };

  /** Notes that the editor's `document` was read from `text`. */
  read(draft: Draft): void {
    this.#present = draft;
    this.#known.set(draft.document, draft);
  }

  /**
   * The text for the editor's new `document`; `shown` is the schedule in the present text. Edits are written over the
   * text from before them, so that a key that is blanked and typed again keeps its place and its comments.
   */
  write(document: JsonObject, shown: FoundSchedule | undefined): string {
    const { text, base: earlier } = this.#present;
    // Rows are matched by likeness, which is only safe across one addition or removal.
    const base = shown && movesRows(earlier?.document, shown.document) ? shown : earlier;
    this.read(this.#known.get(document) ?? { document, base, text: base?.write(document) ?? text });
    return this.#present.text;
  }
}
