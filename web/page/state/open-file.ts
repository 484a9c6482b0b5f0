import type { Warmplan } from "warmplan";
import { type FoundSchedule, findSchedules, type SchedulesInText } from "warmplan/files";
import { instanceOf, isListed } from "./instance.js";
import { type PageState, stateOf } from "./state.js";

/** The page's text and its original, as read. */
export interface Reading {
  file: SchedulesInText;
  schedule: FoundSchedule | undefined;
  original: FoundSchedule | undefined;
}

/** Reads the texts of a state, each only when it has changed. */
export class Reader {
  readonly #core: Warmplan;
  #known = new Map<string, SchedulesInText>();

  constructor(core: Warmplan) {
    this.#core = core;
  }

  read(state: PageState): Reading {
    const find = (text: string) => this.#known.get(text) ?? findSchedules(text, this.#core);
    const [file, before] = [find(state.text), find(state.original)];
    this.#known = new Map([
      [state.text, file],
      [state.original, before],
    ]);
    const index = Math.min(state.schedule, file.schedules.length - 1);
    const schedule = file.schedules[index];
    const sameCount = before.schedules.length === file.schedules.length;
    const namesake = before.schedules.find(({ name }) => name === schedule?.name);
    return { file, schedule, original: namesake ?? (sameCount ? before.schedules[index] : undefined) };
  }
}

/** The state for a newly opened text. The user's prices stay, unless the text names a Baseten instance. */
export function openedState(core: Warmplan, raw: string, name: string, { pricing, instance, fields, tab }: PageState) {
  // The text editor counts a line's end as one character, and errors are placed by counting.
  const text = raw.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const named = instanceOf(findSchedules(text, core).schedules[0]);
  return stateOf(text, {
    name,
    tab,
    fields: { ...fields, baseline_min: "", baseline_max: "", max: "" },
    ...(isListed(named) ? { pricing: "baseten", instance: named } : { pricing, instance }),
  });
}
