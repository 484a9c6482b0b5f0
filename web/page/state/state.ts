import type { View } from "../../elements/index.js";

/** All that a share link holds. Typed values are kept as typed, so that a half-finished one survives a reload. */
export interface PageState extends View {
  text: string;
  /** The text to compare with. */
  original: string;
  /** The file's name without its ending, for downloads. */
  name: string;
  /** Which of the text's schedules is shown, from 0. */
  schedule: number;
  tab: "form" | "text";
  pricing: "none" | "own" | "baseten";
  instance: string;
  /** By the name of the field: the prices, the size, the baseline and the settings of a conversion. */
  fields: Record<string, string>;
  output: "file" | "patch" | "timed-warmer" | "baseten" | "keda";
}

export type Change = (changes: Partial<PageState>) => void;

export function stateOf(text: string, rest: Partial<PageState> = {}): PageState {
  const defaults = { name: "schedule", schedule: 0, tab: "form", pricing: "none", output: "file" } as const;
  return { text, original: text, instance: "H100", fields: {}, ...defaults, ...rest };
}

const isText = (value: unknown) => typeof value === "string";
const isOneOf =
  (...allowed: unknown[]) =>
  (value: unknown) =>
    allowed.includes(value);

const CHECKS: Record<keyof PageState, (value: unknown) => boolean> = {
  text: isText,
  original: isText,
  name: isText,
  schedule: (value) => Number.isInteger(value) && Number(value) >= 0,
  tab: isOneOf("form", "text"),
  pricing: isOneOf("none", "own", "baseten"),
  instance: isText,
  fields: (value) => value instanceof Object && Object.values(value).every(isText),
  output: isOneOf("file", "patch", "timed-warmer", "baseten", "keda"),
  week: isText,
  view_timezone: isText,
  environment: isText,
};

/** Throws unless `json` is a state. Only `text` is required. */
export function parseState(json: string): PageState {
  const given = JSON.parse(json);
  const known = Object.entries(CHECKS).filter(([key]) => key === "text" || given[key] !== undefined);
  if (!known.every(([key, check]) => check(given[key]))) throw new TypeError("Not a state of the page");
  return stateOf(given.text, Object.fromEntries(known.map(([key]) => [key, given[key]])));
}
