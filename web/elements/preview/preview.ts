import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { DocumentInput, Finding, Options, Warmplan } from "warmplan";
import { controls } from "../shared/controls.js";
import { CoreLoader } from "../shared/core-loader.js";
import { define } from "../shared/define.js";
import { emit, type View, type WeeklyWindow } from "../shared/events.js";
import { MinuteTicker, presentMinute } from "../shared/minute-ticker.js";
import { type KeyedProblem, message } from "../shared/problems.js";
import { theme } from "../shared/theme.js";
import { WhenQuiet } from "../shared/when-quiet.js";
import "../week/week.js";
import { zonePickerStyles } from "../zone-picker/styles.js";
import { estimate } from "./estimate.js";
import { findings, type Review } from "./findings.js";
import { monthChart } from "./month-chart.js";
import { type Picture, pictureOf, withoutPricing } from "./picture.js";
import { status } from "./status.js";
import { previewStyles } from "./styles.js";
import { weekBar } from "./week-bar.js";

/** What an editor lets the user do from its preview. */
export interface Editing {
  /** Windows are drawn only on a week shown in this zone, the schedule's own. */
  drawZone: string | undefined;
  draft: WeeklyWindow | undefined;
  draw(window: WeeklyWindow): void;
  fix(finding: Finding): void;
}

/**
 * What a schedule of any format does and costs.
 *
 * @fires warmplan-view - The user chose a week or a zone. The detail holds the options that changed.
 * @slot week - Under the week.
 * @csspart preview - The card. Its sections are `status`, `errors`, `week`, `findings`, `estimate` and `month`.
 * @cssprop --warmplan-warm - The bars. docs/embedding.md lists the other properties and parts.
 */
export class WarmplanPreview extends LitElement {
  static override styles = [theme, controls, zonePickerStyles, previewStyles];
  static override properties = {
    // The same object may have been changed in place.
    value: { hasChanged: (value: unknown, old: unknown) => value !== old || value instanceof Object },
    options: { type: Object },
    editing: { attribute: false },
    series: { attribute: false },
    view: { state: true },
    review: { state: true },
  };

  /** A document, as an object or as JSON text. */
  value: DocumentInput | null = null;
  options: Options | undefined = undefined;
  /** Set by `<warmplan-editor>` on its own preview. */
  editing: Editing | undefined = undefined;
  /** Set by `<warmplan-editor>` too. A value of another series is no edit of the last, so that picture goes. */
  series: unknown = undefined;
  /** The user's choices, laid over `options`. */
  private view: View = {};
  private review: Review | undefined = undefined;

  readonly #loader = new CoreLoader(this);
  readonly #reviews = new WhenQuiet();
  #zones: string[] | undefined;
  #drawnMinute: number | undefined;
  /** The last valid value and its picture, which stay while the value is invalid. */
  #good: { value: string; picture: Picture } | undefined;
  #errors: KeyedProblem[] = [];

  constructor() {
    super();
    this.addController(new MinuteTicker(this));
  }

  /** Whether the picture is of an earlier value, because the present one is invalid. */
  get stale(): boolean {
    return this.#good !== undefined && this.#errors.length > 0;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const before: Options | undefined = changed.get("options");
    for (const key of ["week", "view_timezone"] as const) {
      if (changed.has("options") && before?.[key] !== this.options?.[key]) delete this.view[key];
    }
    if (changed.has("series") || !this.value) this.#good = undefined;
    const { core } = this.#loader;
    const edited = changed.has("value") || changed.has("options") || changed.has("series");
    if (!core || !(edited || changed.has("view") || this.#drawnMinute !== presentMinute())) return;
    this.#drawnMinute = presentMinute();
    if (edited && this.review) this.review = { ...this.review, current: false };
    this.#draw(core, changed.has("view"));
  }

  #draw(core: Warmplan, viewChanged: boolean): void {
    const value = this.value;
    const options = { ...this.options, ...this.view };
    const { picture, errors = [] } = value ? pictureOf(core, value, options) : {};
    this.#errors = errors;
    if (value && picture) {
      this.#good = { value: typeof value === "string" ? value : JSON.stringify(value), picture };
      this.#reviews.run(() => this.#review(core, value, options));
    } else if (this.#good && viewChanged) {
      this.#good.picture = pictureOf(core, this.#good.value, options).picture ?? this.#good.picture;
    }
  }

  #review(core: Warmplan, value: DocumentInput, options: Options): void {
    const result = core.review(value, withoutPricing(options));
    if (result.ok) this.review = { findings: result.findings, current: value === this.value };
  }

  #show(view: View): void {
    this.view = { ...this.view, ...view };
    emit(this, "warmplan-view", view, true);
  }

  /** The button goes with its finding, so the focus moves to the heading above it. */
  #fix(finding: Finding): void {
    this.#goToFindings();
    this.editing?.fix(finding);
  }

  #goToFindings(): void {
    this.renderRoot.querySelector<HTMLElement>("#findings")?.focus();
  }

  #badge(): TemplateResult | typeof nothing {
    if (this.stale) return html`<span class="badge warning" part="badge">Stale: the last valid schedule</span>`;
    const count = this.review?.findings.length;
    if (!count) return nothing;
    return html`<button type="button" class="badge warning" part="badge" @click=${this.#goToFindings}>
      ${count} to review
    </button>`;
  }

  #errorList(): TemplateResult | typeof nothing {
    if (this.#errors.length === 0) return nothing;
    return html`<section class="stack" part="errors">
      ${this.#errors.map(({ key, message: text }) =>
        message("error", html`${key === "$" ? nothing : html`<code>${key}</code>: `}${text}`),
      )}
    </section>`;
  }

  #picture(picture: Picture, zones: string[]): TemplateResult {
    const { editing, stale } = this;
    return html`<section class="status" part="status">
        <div>${status(picture)}</div>
        <p role="status">${this.#badge()}</p>
      </section>
      ${this.#errorList()}
      <section class="stack" part="week">
        ${weekBar(picture.calendar, { ...this.options, ...this.view }, zones, (view) => this.#show(view))}
        <warmplan-week
          .calendar=${picture.calendar}
          .drawable=${!stale && editing?.drawZone === picture.calendar.timezone}
          .draft=${editing?.drawZone === picture.calendar.timezone ? editing.draft : undefined}
          @warmplan-draw=${(event: CustomEvent<WeeklyWindow>) => editing?.draw(event.detail)}
        ></warmplan-week>
        <slot name="week"></slot>
      </section>
      ${estimate(picture)}
      ${findings(picture, this.review, editing && ((finding) => this.#fix(finding)))}
      ${picture.month ? monthChart(picture, picture.month, (week) => this.#show({ week })) : nothing}`;
  }

  #content(): TemplateResult {
    const { core } = this.#loader;
    if (!core) return html`<section>${this.#loader.placeholder()}</section>`;
    this.#zones ??= core.timezones();
    if (this.#good) return this.#picture(this.#good.picture, this.#zones);
    return html`<section class="muted">The preview appears once there is a valid schedule.</section>${this.#errorList()}`;
  }

  protected override render(): TemplateResult {
    return html`<div class="card ${this.stale ? "stale" : ""}" part="preview">${this.#content()}</div>`;
  }
}

define("warmplan-preview", WarmplanPreview);

declare global {
  interface HTMLElementTagNameMap {
    "warmplan-preview": WarmplanPreview;
  }
}
