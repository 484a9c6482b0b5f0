import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Weekday } from "warmplan";
import { WEEKDAYS, weekdayName } from "./dates.js";

interface Group {
  /** Unique in its shadow root. */
  id: string;
  label: string;
  hideLabel?: boolean;
  disabled?: boolean;
  describedBy?: string;
}

function strip(group: Group, choices: TemplateResult[]): TemplateResult {
  return html`<fieldset id=${group.id} ?disabled=${group.disabled} aria-describedby=${group.describedBy ?? nothing}>
    <legend class=${group.hideLabel ? "unseen" : "label"}>${group.label}</legend>
    <div class="choices" part="choices">${choices}</div>
  </fieldset>`;
}

/** One of a few values, each with its label. */
export function oneOf<Value extends string>(
  group: Group,
  labels: Record<Value, string>,
  chosen: unknown,
  choose: (value: Value) => void,
): TemplateResult {
  return strip(
    group,
    (Object.keys(labels) as Value[]).map(
      (value) => html`<label>
        <input type="radio" name=${group.id} .checked=${live(value === chosen)} @change=${() => choose(value)} />
        ${labels[value]}
      </label>`,
    ),
  );
}

export function dayPicker(group: Group, chosen: readonly unknown[], choose: (days: Weekday[]) => void): TemplateResult {
  const toggle = (toggled: Weekday) => choose(WEEKDAYS.filter((day) => chosen.includes(day) !== (day === toggled)));
  return strip(
    group,
    WEEKDAYS.map(
      (day) => html`<label>
        <input
          type="checkbox"
          aria-label=${weekdayName(day)}
          .checked=${live(chosen.includes(day))}
          @change=${() => toggle(day)}
        />
        ${weekdayName(day).slice(0, 3)}
      </label>`,
    ),
  );
}

/** A drop-down list of `[value, label]` pairs. */
export function dropDown(
  label: string,
  entries: readonly (readonly [string, string])[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label class="field wide">
    <span class="label">${label}</span>
    <select part="input" @change=${(event: Event) => choose((event.target as HTMLSelectElement).value)}>
      ${entries.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}
