import type { Difference, Failure, Format, JsonObject } from "warmplan";
import { stretchText } from "../../shared/dates.js";
import type { WeeklyWindow } from "../../shared/events.js";
import { listProblems } from "../../shared/problems.js";
import { withDailySchedule } from "../baseten/schedules.js";
import type { Form } from "../form/form.js";
import { drawOnRows } from "../timed-warmer/draw.js";

export type DrawnWindow = WeeklyWindow & { min: number };

export type Outcome = { document: JsonObject; caution: string | undefined } | { refusals: string[] };

const refusal = ({ errors }: Failure): Outcome => ({ refusals: listProblems(errors).map(({ message }) => message) });

/** What a new window changes over the coming year. */
function effectOf({ core, document, options }: Form, edited: JsonObject, drawn: object, timezone: string) {
  const as_of = options.as_of ?? new Date();
  const end = core.clock(as_of, { timezone, add_days: 365 });
  const range = { as_of, to: end.ok ? end.utc : undefined };
  const comparison = core.compare(document, edited, { ...options, ...range });
  const windows = core.segments(drawn, range);
  if (!comparison.ok || !windows.ok) return undefined;
  const isInside = ({ start, end }: Difference) =>
    windows.segments.some(
      (each) => each.min > 0 && Date.parse(each.start) <= Date.parse(start) && Date.parse(end) <= Date.parse(each.end),
    );
  return { same: comparison.same, outside: comparison.differences.find((difference) => !isInside(difference)) };
}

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

  // Any row ends the one before it, so new weekly rows can lengthen or shorten a dated one.
  const { same, outside } = effectOf(form, added.document, drawn, timezone) ?? {};
  if (same) return { refusals: [`At least ${window.min} are kept warm then already. To keep fewer, edit the rows.`] };
  const caution =
    outside &&
    `This also changed ${stretchText(outside.start, outside.end)} from ${outside.before.min} to ${outside.after.min} ` +
      "warm, because of a row on particular dates. Undo takes it back.";
  return { document: added.document, caution };
}
