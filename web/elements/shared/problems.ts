import { html, type TemplateResult } from "lit";
import type { Problem, Problems } from "warmplan";
import { icon } from "./icons.js";

export type KeyedProblem = Problem & { key: string };

/** The core's advice about `options` is for a programmer, and nobody who sees a form can follow it. */
const ADVICE_ON_OPTIONS = /(?:\. Give|, or give|,) options\.[\w. ]+\.$/;

export function plainMessage({ message: text }: Pick<Problem, "message">): string {
  return text.replace(ADVICE_ON_OPTIONS, ".");
}

export function listProblems(problems: Problems): KeyedProblem[] {
  return Object.entries(problems).flatMap(([key, list]) =>
    list.map((problem) => ({ ...problem, key, message: plainMessage(problem) })),
  );
}

/** Whether `key` is `parent` or a key inside it. */
export function isUnder(key: string, parent: string): boolean {
  return key === parent || key.startsWith(`${parent}.`);
}

/** One line of an error, a warning or a note. The icon tells them apart without colour. */
export function message(tone: "error" | "warning" | "note" | "good", content: unknown): TemplateResult {
  return html`<div class="message ${tone}" part="message ${tone}">${icon(tone)}<div>${content}</div></div>`;
}
