import type { Run } from "../run.js";

/** What a command adds to the JSON output. */
export interface Outcome {
  /** What `--strict` fails on: a finding, a difference, an inexact conversion. */
  doubtful: boolean;
  fields?: object;
}

export type Command = (run: Run) => Promise<Outcome>;
