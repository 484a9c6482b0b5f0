import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { JsonObject, Options, Warmplan } from "warmplan";
import { hasForm } from "../elements/editor/form-body.js";
import { environmentNames } from "../elements/editor/timed-warmer/environments.js";
import type { View, WarmplanEditor } from "../elements/index.js";
import "../elements/index.js";
import { dropDown, oneOf } from "../elements/shared/choices.js";
import { message } from "../elements/shared/problems.js";
import { WhenQuiet } from "../elements/shared/when-quiet.js";
import { Reader, type Reading } from "./state/open-file.js";
import { baselineOf, pricingOf } from "./state/options.js";
import type { Change, PageState } from "./state/state.js";
import type { TextEdit } from "./text/text-pane.js";
import "./text/text-pane.js";
import { textProblems } from "./text/text-problems.js";
import { baselineCard } from "./tools/baseline.js";
import { comparisonOf, originalButtons } from "./tools/comparison.js";
import { exportCard } from "./tools/export.js";
import { card, type Tools } from "./tools/field.js";
import { type Output, outputOf } from "./tools/output.js";
import { prices } from "./tools/prices.js";

export interface WorkspaceActions {
  change: Change;
  open(text: string, name: string): void;
  copy(text: string, what: string): void;
}

const FORMAT_NAMES = {
  "timed-warmer": "Timed warmer",
  baseten: "Baseten",
  keda: "KEDA",
  aws: "AWS",
  gce: "Compute Engine",
  week: "Drawn week",
};

/** One open text: the editor, the text pane and the cards under them. It renders into the page's tree. */
export class Workspace extends LitElement {
  static override properties = { core: {}, state: {}, actions: {}, slow: { state: true } };

  declare core: Warmplan;
  declare state: PageState;
  declare actions: WorkspaceActions;
  /** Answers that can wait for a pause in typing. */
  private slow: { comparison: TemplateResult; output: Output } | undefined = undefined;

  readonly #slowWork = new WhenQuiet();
  #reader: Reader | undefined;
  #reading!: Reading;
  /** The form's own object for the present text, so that it is not handed its edit back in another key order. */
  #edited: { text: string; document: JsonObject } | undefined;
  /** The text that each document of the form came from, so that undo brings back comments too. */
  #texts = new Map<string, string>();
  #writer: Reading["schedule"];
  #editorOptions: Options = {};

  protected override createRenderRoot(): this {
    return this;
  }

  get #document(): JsonObject | null {
    return this.#edited?.document ?? this.#reading.schedule?.document ?? null;
  }

  get #tools(): Tools {
    const { core, state, actions } = this;
    const environment = environmentNames(this.#document).find((name) => name === state.environment);
    const baseline = this.#reading.schedule?.format === "aws" ? baselineOf(state) : undefined;
    const options = { ...this.#reading.schedule?.options, baseline, environment, view_timezone: state.view_timezone };
    return { core, state, reading: this.#reading, options, change: actions.change };
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("state")) return;
    const { state } = this;
    this.#reader ??= new Reader(this.core);
    this.#reading = this.#reader.read(state);
    if (this.#edited?.text !== state.text || changed.get("state")?.schedule !== state.schedule) {
      this.#edited = undefined;
      this.#texts.clear();
    }
    const options = { ...this.#tools.options, ...pricingOf(state), week: state.week };
    if (JSON.stringify(options) !== JSON.stringify(this.#editorOptions)) this.#editorOptions = options;
    this.#slowWork.run(() => {
      this.slow = { comparison: comparisonOf(this.#tools), output: outputOf(this.#tools) };
    });
  }

  #formEdit(event: Event): void {
    if (event.target !== event.currentTarget) return;
    const document = (event.target as WarmplanEditor).value as JsonObject;
    this.#texts.set(JSON.stringify(this.#document), this.state.text);
    // An edit may remove the last key that marks the format, so the last schedule found does the writing.
    this.#writer = this.#reading.schedule ?? this.#writer;
    const text = this.#texts.get(JSON.stringify(document)) ?? this.#writer?.write(document) ?? this.state.text;
    this.#edited = { text, document };
    this.actions.change({ text });
  }

  #textEdit({ detail: { text, pasted } }: CustomEvent<TextEdit>): void {
    if (pasted) this.actions.open(text, "schedule");
    // The tab is pinned, or the pane would close under the cursor when the text becomes a format with a form.
    else this.actions.change({ text, tab: "text" });
  }

  #schedulePicker(): unknown {
    const { schedules } = this.#reading.file;
    if (schedules.length < 2) return nothing;
    const entries = schedules.map(({ name }, index) => [String(index), name] as const);
    return html`<div class="picker">
      ${dropDown(`Schedule (${schedules.length} in this file)`, entries, String(this.state.schedule), (index) =>
        this.actions.change({ schedule: Number(index), environment: undefined }),
      )}
    </div>`;
  }

  #textPane(tools: Tools): TemplateResult {
    return html`<warmplan-text
      slot="form"
      .text=${this.state.text}
      .syntax=${this.#reading.file.syntax}
      .problems=${textProblems(this.core, this.#reading, tools.options)}
      @warmplan-text=${this.#textEdit}
    ></warmplan-text>`;
  }

  protected override render(): TemplateResult {
    const tools = this.#tools;
    const { file, schedule } = this.#reading;
    const formless = !hasForm((schedule ?? (this.#edited && this.#writer))?.format);
    const tab = formless ? "text" : this.state.tab;
    const tabs = { id: "tab", label: "Edit as", hideLabel: true };
    const unread = tab === "form" && schedule ? [...file.errors, ...schedule.warnings] : [];
    return html`${this.#schedulePicker()}
      ${unread.map(({ line, message: text }) => message("warning", `Line ${line} of the text: ${text}`))}
      <warmplan-editor
        .value=${this.#document}
        .options=${this.#editorOptions}
        @input=${this.#formEdit}
        @warmplan-view=${({ detail }: CustomEvent<View>) => this.actions.change(detail)}
      >
        <div slot="toolbar" class="bar">
          <h2>${schedule ? FORMAT_NAMES[schedule.format] : "Schedule"}</h2>
          ${formless ? nothing : oneOf(tabs, { form: "Form", text: "Text" }, tab, (chosen) => tools.change({ tab: chosen }))}
        </div>
        ${tab === "text" ? this.#textPane(tools) : nothing}
        ${card("Compared with the original", html`${this.slow?.comparison}${originalButtons(tools)}`)}
        ${baselineCard(tools)}${prices(tools)}${exportCard(tools, this.slow?.output, this.actions.copy)}
      </warmplan-editor>`;
  }
}

customElements.define("warmplan-workspace", Workspace);
