export { findSchedules } from "./find-schedules.js";
export type * from "./types.js";
