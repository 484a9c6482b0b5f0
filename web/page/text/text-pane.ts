import { html, LitElement, nothing, type TemplateResult } from "lit";
import { button } from "../../elements/shared/buttons.js";
import { controls } from "../../elements/shared/controls.js";
import { emit } from "../../elements/shared/events.js";
import { message } from "../../elements/shared/problems.js";
import { theme } from "../../elements/shared/theme.js";
import type { CodeMirror } from "./code-mirror.js";
import type { TextProblem } from "./text-problems.js";

export interface TextEdit {
  text: string;
  /** A paste replaced the whole text. */
  pasted: boolean;
}

/**
 * The text and its problems. CodeMirror is fetched when the first pane is shown.
 *
 * @fires warmplan-text - The detail is a `TextEdit`.
 */
export class TextPane extends LitElement {
  static override styles = [theme, controls];
  static override properties = { text: {}, syntax: {}, problems: {}, editor: { state: true }, failed: { state: true } };

  text = "";
  syntax: "json" | "yaml" = "json";
  problems: TextProblem[] = [];
  private editor: CodeMirror | undefined = undefined;
  private failed = false;
  #focusWanted = false;

  /** Waits for CodeMirror, if that is still on its way. */
  override focus(): void {
    this.#focusWanted = !this.editor;
    this.editor?.focus();
  }

  protected override async firstUpdated(): Promise<void> {
    const root = this.renderRoot as ShadowRoot;
    try {
      const { CodeMirror } = await import("./code-mirror.js");
      this.editor = new CodeMirror(root.querySelector("#editor") as Element, root, (text, pasted) =>
        this.#edit(text, pasted),
      );
    } catch {
      this.failed = true;
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor?.destroy();
  }

  #edit(text: string, pasted: boolean): void {
    emit<TextEdit>(this, "warmplan-text", { text, pasted });
  }

  #problem(problem: TextProblem): TemplateResult {
    const { suggestion } = problem;
    const place = button(`Line ${problem.line}`, () => this.editor?.select(problem), { look: "link" });
    const offer = suggestion && button(suggestion.label, () => this.#edit(suggestion.text(), false), { look: "link" });
    return message(problem.tone, html`${place}: ${problem.message} ${offer}`);
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      <div id="editor"></div>
      ${this.failed ? message("error", "The text editor could not be fetched. Reload the page: nothing will be lost.") : nothing}
      <div id="problems" class="messages" role="status">${this.problems.map((problem) => this.#problem(problem))}</div>
    </div>`;
  }

  protected override updated(): void {
    this.editor?.show(this.text, this.syntax, this.problems);
    if (this.#focusWanted) this.focus();
  }
}

customElements.define("warmplan-text", TextPane);
