import { html, type TemplateResult } from "lit";
import type { Calendar } from "warmplan";
import { button } from "../shared/buttons.js";
import { dayAndMonth, yearOf } from "../shared/dates.js";
import { stop, type View, valueFrom } from "../shared/events.js";
import { liveUnlessFocused } from "../shared/live-unless-focused.js";
import "../zone-picker/zone-picker.js";

/** The week's dates, and the controls that change the week and the zone it is drawn in. */
export function weekBar(calendar: Calendar, view: View, zones: string[], show: (view: View) => void): TemplateResult {
  const [monday, sunday] = [calendar.days[0]?.date ?? "", calendar.days.at(-1)?.date ?? ""];
  const step = (label: string, icon: "previous" | "next", week: string | null) =>
    button(label, () => week && show({ week }), { look: "icon", icon, spent: week === null });
  const date = view.week ?? calendar.days[calendar.now?.day ?? 0]?.date ?? "";
  const pickDate = (event: Event) => {
    stop(event);
    // A year passes through 0002 and 0020 while it is typed.
    if ((event.target as HTMLInputElement).validity.valid) show({ week: valueFrom(event) || undefined });
  };
  const pickZone = ({ detail: zone }: CustomEvent<string>) => {
    if (zone === "" || zones.includes(zone)) show({ view_timezone: zone || undefined });
  };
  return html`<div class="bar week-bar">
    <h3 aria-live="polite">${dayAndMonth(monday)} – ${dayAndMonth(sunday)} ${yearOf(sunday)}</h3>
    <div class="steps push">
      ${step("Previous week", "previous", calendar.previous_week)}
      ${button("Today", () => show({ week: undefined }))}
      ${step("Next week", "next", calendar.next_week)}
    </div>
    <input
      type="date"
      part="input"
      aria-label="Show the week of"
      min="2000-01-03"
      max="2099-12-27"
      .value=${liveUnlessFocused(date)}
      @input=${pickDate}
      @change=${stop}
      @blur=${(event: Event) => Object.assign(event.target as HTMLInputElement, { value: date })}
    />
    <label class="unseen" for="view-zone">View in zone</label>
    <warmplan-zone-picker
      title="View in another zone"
      .inputId=${"view-zone"}
      .zones=${zones}
      .value=${calendar.timezone}
      @warmplan-zone=${pickZone}
    ></warmplan-zone-picker>
  </div>`;
}
