import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Format, JsonObject } from "warmplan";
import { button } from "../../shared/buttons.js";
import { dayPicker } from "../../shared/choices.js";
import { clockText, readClock, WEEKDAYS } from "../../shared/dates.js";
import { valueFrom, type WeeklyWindow } from "../../shared/events.js";
import { message } from "../../shared/problems.js";
import type { Form } from "../form/form.js";
import { addWindow } from "./add-window.js";

const OPEN_ID = "window-open";
const COUNT_ID = "window-count";

function tidy(text: string): string {
  const clock = readClock(text);
  return clock ? clockText(clock.hour, clock.minute) : text;
}

/** The small form under the week. A drag fills it in; from the keyboard, its button opens it. */
export class WindowPanel {
  draft: WeeklyWindow | undefined;
  #count = "1";
  #refusals: string[] = [];
  #caution: { text: string | undefined; about: JsonObject } | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #focus: (id: string) => void;

  constructor(host: ReactiveControllerHost, focus: (id: string) => void) {
    this.#host = host;
    this.#focus = focus;
  }

  open(draft: WeeklyWindow): void {
    this.#set(draft);
    this.#focus(COUNT_ID);
  }

  #set(draft: WeeklyWindow | undefined, refusals: string[] = []): void {
    this.draft = draft;
    this.#refusals = refusals;
    this.#host.requestUpdate();
  }

  #close(): void {
    this.#set(undefined);
    this.#focus(OPEN_ID);
  }

  #add(form: Form, format: Format, draft: WeeklyWindow, timezone: string): void {
    const window = { days: draft.days, start: tidy(draft.start), end: tidy(draft.end), min: Number(this.#count) };
    const outcome = addWindow(form, format, window, timezone);
    if ("refusals" in outcome) {
      this.#set(draft, outcome.refusals);
      return;
    }
    this.#caution = { text: outcome.caution, about: outcome.document };
    form.edit(outcome.document);
    this.#close();
  }

  #fields(form: Form, format: Format, draft: WeeklyWindow, timezone: string): TemplateResult {
    const time = (edge: "start" | "end", label: string) =>
      html`<label class="field">
        <span class="label">${label}</span>
        <input
          part="input"
          placeholder="HH:MM"
          .value=${live(draft[edge])}
          @input=${(event: Event) => this.#set({ ...draft, [edge]: valueFrom(event) })}
        />
      </label>`;
    const count = (event: Event) => {
      this.#count = valueFrom(event);
    };
    const submit = (event: Event) => {
      event.preventDefault();
      this.#add(form, format, draft, timezone);
    };
    const cancelKey = (event: KeyboardEvent) => event.key === "Escape" && this.#close();
    return html`<form class="item stack" aria-label="New window" @submit=${submit} @keydown=${cancelKey}>
      <div class="fields">
        <label class="field">
          <span class="label">Keep warm</span>
          <input id=${COUNT_ID} part="input" type="number" min="1" required .value=${live(this.#count)} @input=${count} />
        </label>
        ${time("start", "From")}${time("end", "To")}
      </div>
      ${dayPicker({ id: "window-days", label: "Days" }, draft.days, (days) => this.#set({ ...draft, days }))}
      <div class="messages" role="alert" ?hidden=${this.#refusals.length === 0}>
        ${this.#refusals.map((text) => message("error", text))}
      </div>
      <div class="bar">
        <button part="button" class="primary-button">Add</button>${button("Cancel", () => this.#close())}
        <span class="hint push">Every week, in ${timezone}</span>
      </div>
    </form>`;
  }

  render(form: Form, format: Format): TemplateResult {
    const timezone = form.preview?.timezone;
    if (this.draft && timezone) return this.#fields(form, format, this.draft, timezone);
    const open = () => this.open({ days: WEEKDAYS.slice(0, 5), start: "09:00", end: "17:00" });
    const caution = this.#caution?.about === form.document ? this.#caution.text : undefined;
    return html`<div class="bar">
      ${button("Add window", open, { icon: "add", id: OPEN_ID, disabled: !timezone })}
      <div role="status">${caution ? message("warning", caution) : nothing}</div>
    </div>`;
  }
}
