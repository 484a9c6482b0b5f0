import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { DocumentInput, Format, JsonObject, Options, Warmplan } from "warmplan";
import { withoutPricing } from "../preview/picture.js";
import type { Editing } from "../preview/preview.js";
import "../preview/preview.js";
import { button } from "../shared/buttons.js";
import { dropDown } from "../shared/choices.js";
import { controls } from "../shared/controls.js";
import { CoreLoader } from "../shared/core-loader.js";
import { define } from "../shared/define.js";
import { emit, historyKey } from "../shared/events.js";
import { MinuteTicker, presentMinute } from "../shared/minute-ticker.js";
import { plainMessage } from "../shared/problems.js";
import { theme } from "../shared/theme.js";
import { zonePickerStyles } from "../zone-picker/styles.js";
import { type DocumentValue, jsonOf, keepingFormat, readDocument } from "./document-value.js";
import { WindowPanel } from "./drawing/window-panel.js";
import { inputAt } from "./find-control.js";
import type { EditManner, Form } from "./form/form.js";
import { isObject, pathOf } from "./form/paths.js";
import { type HostErrors, ProblemBoard, standingErrors } from "./form/problem-board.js";
import { formBody, hasForm } from "./form-body.js";
import { FormControl } from "./form-control.js";
import { History } from "./history.js";
import { editorStyles, PREVIEW_PARTS } from "./styles.js";
import { environmentNames } from "./timed-warmer/environments.js";
import { type Verdict, verdictOn } from "./verdict.js";

const HOST_FIELD = "host";

/**
 * A form control for timed-warmer and Baseten schedules, with the preview beside it. It submits the document as JSON.
 *
 * @fires input - The user changed the document.
 * @fires change - The user finished a change: left a field, or used any other control.
 * @fires warmplan-view - The user chose a week, a zone or an environment to look at.
 * @slot toolbar - Before Undo and Redo.
 * @slot form - Takes the place of the fields.
 * @slot - Under the form.
 * @csspart form - The card. docs/embedding.md lists the other parts, and the CSS properties.
 */
export class WarmplanEditor extends FormControl {
  static override styles = [theme, controls, zonePickerStyles, editorStyles];
  static override properties = {
    value: { noAccessor: true },
    options: { type: Object },
    errors: { type: Object },
  };

  options: Options | undefined = undefined;
  /** The server's errors. Each shows at its field until that field is edited. */
  errors: HostErrors | undefined = undefined;

  readonly #loader = new CoreLoader(this);
  readonly #panel = new WindowPanel(this, (id) => this.#focusAfterUpdate(id));
  readonly #setAside: Form["setAside"] = new Map();
  #history = new History<DocumentValue>(null);
  /** The host's last value, which a form's reset brings back. */
  #initial: DocumentValue = null;
  #errorsReportedOn: DocumentValue = null;
  #verdict: Verdict | undefined;
  /** What the verdict was worked out from. */
  #judged: unknown[] = [];
  /** Outlives a recorded value whose format is not recognised. */
  #format: Format | null = null;
  #environment: string | undefined;
  #previewOptions: Options = {};
  #typingIn: string | undefined;
  #changePending = false;
  #zones: string[] | undefined;

  constructor() {
    super();
    this.addController(new MinuteTicker(this));
  }

  /** The document. Set it as an object or as JSON text; each edit gives a new object. */
  get value(): DocumentValue {
    return this.#history.present;
  }

  set value(given: DocumentInput | null | undefined) {
    const value = readDocument(given);
    // A host that hands each edit back must not cost the user the undo history.
    if (jsonOf(value) === jsonOf(this.value)) return;
    this.#initial = value;
    this.#start(value);
  }

  /** Sets the value as a step that can be undone, and fires no event. Calls make one step until the focus moves. */
  record(given: DocumentInput): void {
    this.#history.record(readDocument(given), this.#typingIn === HOST_FIELD);
    this.#typingIn = HOST_FIELD;
    this.syncForm();
    this.requestUpdate();
  }

  undo(): void {
    this.#travel("undo");
  }

  redo(): void {
    this.#travel("redo");
  }

  override focus(options?: FocusOptions): void {
    inputAt(this.shadowRoot)?.focus(options);
  }

  formResetCallback(): void {
    this.#start(this.#initial);
  }

  formStateRestoreCallback(state: string): void {
    this.#start(readDocument(state));
  }

  /** The host's options with the chosen environment, unless the user has removed it. */
  get #options(): Options {
    const { environment: given, ...rest } = this.options ?? {};
    const environment = this.#environment;
    if (environment === undefined) return rest;
    // A name that the host's own document lacks goes on to the core, which says so.
    const unknown = environment === given && !environmentNames(this.#initial).includes(environment);
    return unknown || environmentNames(this.value).includes(environment) ? { ...rest, environment } : rest;
  }

  /** For the form, which works in the schedule's own zone and prices nothing. */
  get #formOptions(): Options {
    return { ...withoutPricing(this.#options), view_timezone: undefined, week: undefined };
  }

  #start(value: DocumentValue): void {
    this.#history = new History(value);
    this.#setAside.clear();
    this.#format = null;
    this.#judged = [];
    this.#typingIn = undefined;
    this.#changePending = false;
    this.syncForm();
    this.requestUpdate();
  }

  #edit(document: JsonObject, { typingIn, focus }: EditManner = {}): void {
    this.#history.record(document, typingIn !== undefined && typingIn === this.#typingIn);
    if (focus) this.#focusAfterUpdate(focus);
    this.#announce(typingIn);
  }

  /** If the step takes away the control that has the focus, the focus goes to the step's button. */
  async #travel(step: "undo" | "redo"): Promise<void> {
    const focused = this.shadowRoot?.activeElement;
    if (!this.#history[step]()) return;
    this.#announce(undefined);
    await this.updateComplete;
    if (focused && !focused.isConnected) this.shadowRoot?.getElementById(step)?.focus({ preventScroll: true });
  }

  #announce(typingIn: string | undefined): void {
    this.#typingIn = typingIn;
    this.#changePending = true;
    this.syncForm();
    this.requestUpdate();
    this.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    if (typingIn === undefined) this.#commit();
  }

  #commit(): void {
    if (!this.#changePending) return;
    this.#changePending = false;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #leaveField(): void {
    if (this.#typingIn === undefined) return;
    this.#typingIn = undefined;
    this.#commit();
    this.requestUpdate();
  }

  async #focusAfterUpdate(id: string): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    const control = this.shadowRoot?.getElementById(id) ?? inputAt(this.shadowRoot);
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  protected syncForm(): void {
    const { core } = this.#loader;
    const inputs = [core, this.value, this.options, this.#options.environment, presentMinute()];
    if (inputs.every((input, index) => input === this.#judged[index])) return;
    this.#judged = inputs;
    this.#verdict = core && verdictOn(core, this.value, this.#formOptions);
    this.#format = this.#verdict?.format ?? this.#format;
    this.internals.setFormValue(jsonOf(this.value));
    this.#syncValidity();
  }

  #syncValidity(): void {
    const refusal = this.#verdict?.refusal;
    const text = this.#verdict ? refusal?.message : "The schedule has not been checked yet.";
    const anchor = inputAt(this.shadowRoot, refusal && pathOf(this.value, refusal.key));
    this.internals.setValidity({ customError: text !== undefined }, text, anchor);
  }

  #isOwn(event: Event): boolean {
    return (event.target as Node).getRootNode() === this.shadowRoot;
  }

  /** The inner controls' own `input` events would reach the host as ours. */
  #keepInside(event: Event): void {
    if (this.#isOwn(event)) event.stopPropagation();
  }

  #shortcut(event: KeyboardEvent): void {
    const step = historyKey(event);
    // What is typed in a small form of its own is not in the document yet, so the browser undoes it.
    if (!step || this.locked || !this.#isOwn(event) || (event.target as Element).matches("form :read-write")) return;
    event.preventDefault();
    this.#travel(step);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("errors")) this.#errorsReportedOn = this.value;
    const before: Options | undefined = changed.get("options");
    if (changed.has("options") && before?.environment !== this.options?.environment) {
      this.#environment = this.options?.environment;
    }
    if (changed.has("options") || this.#previewOptions.environment !== this.#options.environment) {
      this.#previewOptions = this.#options;
    }
    this.syncForm();
  }

  protected override updated(): void {
    this.#syncValidity();
  }

  #form(core: Warmplan, verdict: Verdict): Form {
    const fromHost = standingErrors(this.errors ?? {}, this.#errorsReportedOn, this.value).filter(
      (error) => !verdict.notices.some(({ key, message }) => key === error.key && message === plainMessage(error)),
    );
    const document = isObject(this.value) ? this.value : {};
    this.#zones ??= core.timezones();
    return {
      core,
      zones: this.#zones,
      document,
      options: this.#formOptions,
      preview: verdict.preview,
      problems: new ProblemBoard([...verdict.notices, ...fromHost]),
      locked: this.locked,
      typingIn: this.#typingIn,
      setAside: this.#setAside,
      edit: (edited, manner) => this.#edit(keepingFormat(core, document, edited), manner),
    };
  }

  #environmentPicker(): unknown {
    const names = environmentNames(this.value);
    if (this.#format !== "timed-warmer" || names.length === 0) return nothing;
    const entries = [["", "The project"] as const, ...names.map((name) => [name, name] as const)];
    return dropDown("Preview of", entries, this.#options.environment ?? "", (name) => {
      this.#environment = name || undefined;
      this.requestUpdate();
      emit(this, "warmplan-view", { environment: this.#environment }, true);
    });
  }

  #editing(form: Form): Editing {
    return {
      drawZone: hasForm(this.#format) ? form.preview?.timezone : undefined,
      draft: this.#panel.draft,
      draw: (window) => this.#panel.open(window),
      fix: ({ fix }) => fix && this.#edit(fix),
    };
  }

  protected override render(): TemplateResult {
    const { core } = this.#loader;
    const form = core && this.#verdict && this.#form(core, this.#verdict);
    const editable = this.locked ? undefined : form;
    const { canUndo, canRedo } = this.#history;
    return html`<div
      class="layout"
      part="layout"
      @input=${this.#keepInside}
      @change=${this.#commit}
      @focusout=${this.#leaveField}
      @keydown=${this.#shortcut}
    >
      <div class="card" part="form">
        <div class="bar toolbar" part="toolbar">
          <slot name="toolbar"><h3>Schedule</h3></slot>
          <span class="push">
            ${button("Undo", () => this.undo(), { look: "icon", icon: "undo", id: "undo", disabled: !editable, spent: !canUndo })}
            ${button("Redo", () => this.redo(), { look: "icon", icon: "redo", id: "redo", disabled: !editable, spent: !canRedo })}
          </span>
        </div>
        <slot name="form">
          <div class="body">${form ? formBody(form, this.#format) : this.#loader.placeholder()}</div>
          <p class="unseen" role="status">${this.#verdict?.refusal?.message}</p>
        </slot>
      </div>
      <div class="beside stack">
        ${this.#environmentPicker()}
        <warmplan-preview
          exportparts=${PREVIEW_PARTS}
          .value=${jsonOf(this.value)}
          .series=${this.#history}
          .options=${this.#previewOptions}
          .editing=${editable && this.#editing(editable)}
        >
          ${editable && hasForm(this.#format) ? html`<div slot="week">${this.#panel.render(editable, this.#format)}</div>` : nothing}
        </warmplan-preview>
      </div>
      <slot class="under"></slot>
    </div>`;
  }
}

define("warmplan-editor", WarmplanEditor);

declare global {
  interface HTMLElementTagNameMap {
    "warmplan-editor": WarmplanEditor;
  }
}
