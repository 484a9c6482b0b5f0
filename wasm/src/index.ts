export { type LoadOptions, load } from "./load.js";
export type * from "./types/documents.js";
export type * from "./types/options.js";
export type * from "./types/platform.js";
export type * from "./types/result.js";
export type * from "./types/timeline.js";
export type { Warmplan } from "./types/warmplan.js";
