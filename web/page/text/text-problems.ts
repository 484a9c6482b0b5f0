import type { Options, Warmplan } from "warmplan";
import type { Place } from "warmplan/files";
import { suggestionLabel, withSuggestion } from "../../elements/editor/form/suggestion.js";
import { listProblems } from "../../elements/shared/problems.js";
import type { Reading } from "../state/open-file.js";

export interface TextProblem extends Place {
  tone: "error" | "warning";
  message: string;
  /** The whole text with the core's suggestion applied. */
  suggestion?: { label: string; text(): string };
}

/** What is wrong with the text and its chosen schedule, each with its place. */
export function textProblems(core: Warmplan, { file, schedule }: Reading, options: Options): TextProblem[] {
  const unread = file.errors.map((error) => ({ ...error, tone: "error" as const }));
  if (!schedule) return unread;
  const result = core.preview(schedule.document, { ...options, ...schedule.options });
  const placed = (tone: TextProblem["tone"], problems: Parameters<typeof listProblems>[0]) =>
    listProblems(problems).map((problem): TextProblem => {
      const { key, span, message, suggestion } = problem;
      const text = () => schedule.write(withSuggestion(schedule.document, problem));
      const offered = suggestion !== undefined && !key.startsWith("options.");
      return {
        ...schedule.locate(key, span),
        tone,
        message,
        suggestion: offered ? { label: suggestionLabel(problem), text } : undefined,
      };
    });
  const assumed = schedule.warnings.map((warning) => ({ ...warning, tone: "warning" as const }));
  return [...unread, ...placed("error", result.errors), ...assumed, ...placed("warning", result.warnings)];
}
