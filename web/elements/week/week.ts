import { html, LitElement, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Calendar, CalendarDay } from "warmplan";
import { MINUTES_IN_DAY, shortWeekday } from "../shared/dates.js";
import { define } from "../shared/define.js";
import { emit, type WeeklyWindow } from "../shared/events.js";
import { message } from "../shared/problems.js";
import { theme } from "../shared/theme.js";
import { type Cursor, cursorAt, moveCursor } from "./cursor.js";
import { dayRange, dayTrack, mark } from "./day-track.js";
import { outlineOn, type Point, windowBetween } from "./drawing.js";
import { blockText, clockChangeTexts } from "./readout.js";
import { weekStyles } from "./styles.js";

const HOURS = ["00", "03", "06", "09", "12", "15", "18", "21"];

/**
 * The seven days of a `calendar` result, with a readout for the pointer and the keyboard.
 *
 * @fires warmplan-draw - A drag ended. The detail is its `WeeklyWindow`.
 */
export class WeekView extends LitElement {
  static override styles = [theme, weekStyles];
  static override properties = {
    calendar: {},
    drawable: {},
    draft: {},
    cursor: { state: true },
    dragged: { state: true },
    trackWidth: { state: true },
  };

  declare calendar: Calendar;
  drawable = false;
  /** A window to outline. */
  draft: WeeklyWindow | undefined = undefined;
  private cursor: Cursor | undefined = undefined;
  private dragged: WeeklyWindow | undefined = undefined;
  private trackWidth = 0;
  #dragStart: Point | undefined;
  #resizes: ResizeObserver | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes = new ResizeObserver(() => {
      this.trackWidth = this.#tracks?.clientWidth ?? 0;
    });
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
  }

  get #tracks(): HTMLElement | null {
    return this.renderRoot.querySelector(".tracks");
  }

  #pointOf(event: PointerEvent): Point {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const share = (offset: number, size: number) => Math.min(0.9999, Math.max(0, offset / size));
    return {
      day: Math.floor(7 * share(event.clientY - box.top, box.height)),
      minute: MINUTES_IN_DAY * share(event.clientX - box.left, box.width),
    };
  }

  #press(event: PointerEvent): void {
    this.#move(event);
    if (!this.drawable || event.button !== 0) return;
    this.#dragStart = this.#pointOf(event);
    this.#tracks?.setPointerCapture(event.pointerId);
  }

  #move(event: PointerEvent): void {
    const point = this.#pointOf(event);
    const cursor = cursorAt(this.calendar, point);
    if (cursor.day !== this.cursor?.day || cursor.block !== this.cursor.block) this.cursor = cursor;
    if (this.#dragStart) this.dragged = windowBetween(this.#dragStart, point, this.trackWidth < 480 ? 30 : 15);
  }

  #release(): void {
    if (this.dragged) emit(this, "warmplan-draw", this.dragged);
    this.#endDrag();
  }

  #endDrag(): void {
    this.#dragStart = undefined;
    this.dragged = undefined;
  }

  #rest(): void {
    if (!this.#tracks?.matches(":focus")) this.cursor = undefined;
  }

  #focus(): Cursor {
    this.cursor ??= cursorAt(this.calendar, this.calendar.now ?? { day: 0, minute: 0 });
    return this.cursor;
  }

  #key(event: KeyboardEvent): void {
    if (event.key === "Escape") this.#endDrag();
    const moved = event.altKey || event.metaKey ? undefined : moveCursor(this.calendar, this.#focus(), event.key);
    if (!moved) return;
    event.preventDefault();
    this.cursor = moved;
  }

  #track(day: CalendarDay, index: number, top: number): TemplateResult {
    const { now } = this.calendar;
    const outlined = this.dragged ?? this.draft;
    const block = !this.dragged && this.cursor?.day === index && day.blocks[this.cursor.block];
    return html`<div class="track" aria-hidden="true" data-date=${day.date}>
      ${guard([day, top, this.trackWidth], () => dayTrack(day, top, this.trackWidth))}
      ${block ? mark("cursor", { from: block.from_minute, to: block.to_minute }) : nothing}
      ${outlined ? outlineOn(index, outlined).map((span) => mark("draft", span)) : nothing}
      ${now?.day === index ? mark("now", { from: now.minute, to: now.minute }) : nothing}
    </div>`;
  }

  #readout(): string {
    if (this.dragged) return `New window: ${this.dragged.start} to ${this.dragged.end}`;
    const block = this.cursor && this.calendar.days[this.cursor.day]?.blocks[this.cursor.block];
    return block ? blockText(this.calendar, block) : "";
  }

  protected override render(): TemplateResult {
    const { days, now } = this.calendar;
    const top = Math.max(1, ...days.map((day) => day.blocks.reduce((most, block) => Math.max(most, block.min), 0)));
    const readout = this.#readout();
    return html`<div class="week">
        <div class="hours" aria-hidden="true">${HOURS.map((hour) => html`<span>${hour}<i>:00</i></span>`)}</div>
        <div class="names" aria-hidden="true">
          ${days.map(
            ({ date }, index) =>
              html`<span class=${index === now?.day ? "today" : ""}>
                ${shortWeekday(date)} <small>${Number(date.slice(8))}</small>
              </span>`,
          )}
        </div>
        <div
          class="tracks ${this.drawable ? "drawable" : ""}"
          role="application"
          tabindex="0"
          aria-label="Replicas kept warm through the week"
          aria-describedby="help"
          @pointerdown=${this.#press}
          @pointermove=${this.#move}
          @pointerup=${this.#release}
          @pointercancel=${this.#endDrag}
          @pointerleave=${this.#rest}
          @focus=${this.#focus}
          @blur=${this.#rest}
          @keydown=${this.#key}
        >
          ${days.map((day, index) => this.#track(day, index, top))}
        </div>
        <ul class="ranges" aria-label="Least and most kept warm each day">
          ${days.map((day) => html`<li><span class="unseen">${shortWeekday(day.date)} </span>${dayRange(day)}</li>`)}
        </ul>
      </div>
      <div class="readout">
        <p role="status">${readout}</p>
        <p id="help" class="muted" ?hidden=${readout !== ""}>
          Point at a bar or use the arrow keys to see what sets it.${this.drawable ? " Drag to draw a window." : ""}
        </p>
      </div>
      ${days.flatMap(clockChangeTexts).map((text) => message("note", text))}`;
  }
}

define("warmplan-week", WeekView);
