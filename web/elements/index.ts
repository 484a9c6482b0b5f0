export { WarmplanEditor } from "./editor/editor.js";
export type { HostErrors } from "./editor/form/problem-board.js";
export { WarmplanPreview } from "./preview/preview.js";
export type { View } from "./shared/events.js";
