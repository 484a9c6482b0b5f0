export { findSchedules } from "./find-schedules.js";
export { MAX_TEXT_LENGTH } from "./limits.js";
export { printDocument } from "./rewrite/render.js";
export type * from "./types.js";
