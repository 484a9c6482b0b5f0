import type { Warmplan } from "../types/warmplan.js";
import type { SchedulesInText } from "./types.js";

export type * from "./types.js";

/** The schedules in a YAML or JSON text, in the text's order. Never throws on bad text. */
export declare function findSchedules(text: string, warmplan: Pick<Warmplan, "validate">): SchedulesInText;
