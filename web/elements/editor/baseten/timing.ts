import { html, nothing, type TemplateResult } from "lit";
import type { BasetenTiming } from "warmplan";
import { dayPicker, oneOf } from "../../shared/choices.js";
import { clockText, dateOf, readClock, WEEKDAYS } from "../../shared/dates.js";
import { numberField, switchField, textField, textOf } from "../form/fields.js";
import type { Form } from "../form/form.js";
import { messagesOf } from "../form/messages.js";
import { assignAt, getAt, idOf, listAt, type Path, setAt } from "../form/paths.js";

const CADENCES = { DAILY: "Daily", HOURLY: "Hourly", ONE_TIME: "One time" };
const TIMING_KEYS = ["weekdays", "start_hour", "start_minute", "end_hour", "end_minute", "start_at", "end_at"];
const CLOCK_NOTES = {
  unique: undefined,
  skipped: "Clocks skip this time, so the moment of the jump is used.",
  repeated: "This time comes twice that night. A time typed here means the first.",
};

function changeCadence(form: Form, path: Path, timezone: string, cadence: BasetenTiming["cadence"]): void {
  const { core, document } = form;
  const weekdays = getAt(document, [...path, "weekdays"]) ?? WEEKDAYS.slice(0, 5);
  const now = core.clock(form.options.as_of ?? new Date(), { timezone });
  const tomorrowAt = (clock: string) => {
    const reading = now.ok ? core.clock(`${dateOf(now.wall)}T${clock}`, { timezone, add_days: 1 }) : now;
    return reading.ok ? reading.utc : undefined;
  };
  const timing: Record<string, unknown> = {
    DAILY: { weekdays, start_hour: 9, start_minute: 0, end_hour: 17, end_minute: 0 },
    HOURLY: { weekdays, start_minute: 0, end_minute: 15 },
    ONE_TIME: { start_at: tomorrowAt("09:00"), end_at: tomorrowAt("17:00") },
  }[cadence];
  form.edit(assignAt(document, path, { cadence, ...Object.fromEntries(TIMING_KEYS.map((key) => [key, timing[key]])) }));
}

function days(form: Form, schedule: Path): TemplateResult {
  const path = [...schedule, "weekdays"];
  const describedBy = form.problems.peek(path).length > 0 ? `${idOf(path)}-messages` : undefined;
  const group = { id: idOf(path), label: "Days", disabled: form.locked, describedBy };
  return html`${dayPicker(group, listAt(form.document, path), (chosen) => form.edit(setAt(form.document, path, chosen)))}
    ${messagesOf(form, path)}`;
}

/** One field for an hour and a minute. */
function timeOfDay(form: Form, schedule: Path, edge: "start" | "end", label: string): TemplateResult {
  const [hourKey, minuteKey] = [`${edge}_hour`, `${edge}_minute`];
  const [hour, minute] = [hourKey, minuteKey].map((key) => getAt(form.document, [...schedule, key]));
  return textField(form, [...schedule, hourKey], label, {
    placeholder: "HH:MM",
    alsoAt: [[...schedule, minuteKey]],
    text: typeof hour === "number" && typeof minute === "number" ? clockText(hour, minute) : textOf(hour),
    write(text) {
      const clock = readClock(text) ?? { hour: text || undefined, minute: 0 };
      return assignAt(form.document, schedule, { [hourKey]: clock.hour, [minuteKey]: clock.minute });
    },
  });
}

/** Shown on the schedule's wall clock, stored in UTC. */
function instant(form: Form, path: Path, label: string, timezone: string): TemplateResult {
  const shown = form.core.clock(textOf(getAt(form.document, path)), { timezone });
  return textField(form, path, label, {
    look: "wide instant",
    type: "datetime-local",
    text: shown.ok ? shown.wall : "",
    hint: shown.ok ? CLOCK_NOTES[shown.kind] : undefined,
    write(text) {
      const typed = form.core.clock(text, { timezone });
      return setAt(form.document, path, typed.ok ? typed.utc : text || undefined);
    },
  });
}

function hourly(form: Form, path: Path): TemplateResult {
  const limited = ["start_hour", "end_hour"].some((key) => (getAt(form.document, [...path, key]) ?? null) !== null);
  const limit = (on: boolean) =>
    assignAt(form.document, path, { start_hour: on ? 9 : undefined, end_hour: on ? 17 : undefined });
  const pair = (unit: string, from: string, to: string) =>
    html`<div class="fields">
      ${numberField(form, [...path, `start_${unit}`], from)}${numberField(form, [...path, `end_${unit}`], to)}
    </div>`;
  return html`${days(form, path)}${pair("minute", "Starts at minute", "Ends at minute")}
    ${switchField(form, "Limit to hours", limited, limit)}${limited ? pair("hour", "From hour", "Until hour") : nothing}`;
}

function fieldsOf(form: Form, path: Path, cadence: unknown, timezone: string): unknown {
  switch (cadence) {
    case "DAILY":
      return html`${days(form, path)}
        <div class="fields">${timeOfDay(form, path, "start", "Starts")}${timeOfDay(form, path, "end", "Ends")}</div>`;
    case "HOURLY":
      return hourly(form, path);
    case "ONE_TIME":
      return html`<div class="fields">
          ${instant(form, [...path, "start_at"], "Starts", timezone)}${instant(form, [...path, "end_at"], "Ends", timezone)}
        </div>
        <p class="hint">Times are in ${timezone}.</p>`;
    default:
      return nothing;
  }
}

export function timing(form: Form, path: Path, timezone: string): TemplateResult {
  const at = [...path, "cadence"];
  const cadence = getAt(form.document, at);
  const group = { id: idOf(at), label: "Repeats", hideLabel: true, disabled: form.locked };
  return html`${oneOf(group, CADENCES, cadence, (chosen) => changeCadence(form, path, timezone, chosen))}
    ${messagesOf(form, at)}${fieldsOf(form, path, cadence, timezone)}`;
}
