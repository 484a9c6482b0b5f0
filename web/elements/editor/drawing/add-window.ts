import type { Failure, Format, JsonObject } from "warmplan";
import type { WeeklyWindow } from "../../shared/events.js";
import { listProblems } from "../../shared/problems.js";
import { withDailySchedule } from "../baseten/schedules.js";
import type { Form } from "../form/form.js";
import { drawOnRows } from "../timed-warmer/draw.js";
import { effectOf } from "./side-effects.js";

export type DrawnWindow = WeeklyWindow & { min: number };

export type Outcome = { document: JsonObject; caution: string | undefined } | { refusals: string[] };

const refusal = ({ errors }: Failure): Outcome => ({ refusals: listProblems(errors).map(({ message }) => message) });

/** The document with a drawn window in it, or why the platform would not take it. */
export function addWindow(form: Form, format: Format, window: DrawnWindow, timezone: string): Outcome {
  const drawn = { timezone, week: [window] };
  const alone = form.core.validate(drawn, { format: "week" });
  if (!alone.ok) return refusal(alone);
  const added =
    format === "baseten"
      ? { ok: true as const, document: withDailySchedule(form.document, window, timezone) }
      : drawOnRows(form, window, timezone);
  if (!added.ok) return refusal(added);
  const verdict = form.core.validate(added.document, form.options);
  if (!verdict.ok) return refusal(verdict);
  if (format === "baseten") return { document: added.document, caution: undefined };

  const { same, caution } = effectOf(form, added.document, drawn, window.min) ?? {};
  if (same)
    return { refusals: [`The count is ${window.min} or more then already. To keep fewer warm, edit the rows.`] };
  return { document: added.document, caution };
}
