import { html, LitElement, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { load, type Warmplan } from "warmplan";
import { button } from "../elements/shared/buttons.js";
import { controls } from "../elements/shared/controls.js";
import { message } from "../elements/shared/problems.js";
import { theme } from "../elements/shared/theme.js";
import { FIRST_EXAMPLE, visitorZone } from "./gallery/examples.js";
import { gallery } from "./gallery/gallery.js";
import { listenForFiles, openFile, type Receiver } from "./incoming.js";
import { AddressBar } from "./state/address-bar.js";
import { fragmentOf } from "./state/link.js";
import { openedState } from "./state/open-file.js";
import type { PageState } from "./state/state.js";
import { pageStyles } from "./styles.js";
import type { Workspace, WorkspaceActions } from "./workspace.js";
import "./workspace.js";

const TOAST_MS = 3000;

/** Holds the state, and replaces it from the address, the gallery or a file. */
class Page extends LitElement {
  static override styles = [theme, controls, pageStyles];
  static override properties = { state: { state: true }, problem: { state: true }, toast: { state: true } };

  declare private state: PageState;
  private problem: string | undefined = undefined;
  private toast: string | undefined = undefined;

  readonly #address = new AddressBar();
  #core!: Warmplan;
  /** Each opened text gets a new workspace, with no undo history or stale preview from the last. */
  #opened = 0;
  #toastTimer: ReturnType<typeof setTimeout> | undefined;

  readonly #actions: WorkspaceActions & Receiver = {
    change: (changes) => {
      this.state = { ...this.state, ...changes };
      this.#address.keep(this.state);
    },
    open: (text, name) => this.#open(openedState(this.#core, text, name, this.state)),
    replaceText: async (text) => {
      this.#open(openedState(this.#core, text, "schedule", { ...this.state, tab: "text" }));
      await this.updateComplete;
      this.renderRoot.querySelector<Workspace>("warmplan-workspace")?.focusText();
    },
    copy: (text, what) => this.#copy(text, what),
    refuse: (problem) => {
      this.problem = problem;
    },
  };

  protected override async firstUpdated(): Promise<void> {
    try {
      this.#core = await load();
    } catch (error) {
      this.problem = (error as Error).message;
      return;
    }
    await this.#followAddress();
    addEventListener("popstate", () => this.#followAddress());
    listenForFiles(this.#actions);
  }

  async #followAddress(): Promise<void> {
    const found = await this.#address.read();
    const linked = found && "text" in found ? found : undefined;
    this.#show(linked ?? FIRST_EXAMPLE(this.#core, visitorZone(this.#core)));
    if (found && "problem" in found) this.problem = `${found.problem} An example is shown instead.`;
  }

  #show(state: PageState): void {
    this.#opened++;
    this.state = state;
    this.problem = undefined;
  }

  #open(state: PageState): void {
    this.#address.turnPage(state);
    this.#show(state);
  }

  async #copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.toast = `${what} is on the clipboard.`;
    } catch {
      this.toast = "The browser would not copy. Use Download, or copy the address bar.";
    }
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => {
      this.toast = undefined;
    }, TOAST_MS);
  }

  async #share(): Promise<void> {
    this.#address.keep(this.state);
    this.#copy(new URL(await fragmentOf(this.state), location.href).href, "The link");
  }

  async #chooseFile(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) await openFile(input.files[0], this.#actions);
    input.value = "";
  }

  #content(): TemplateResult {
    const browse = () => this.renderRoot.querySelector<HTMLInputElement>("[type=file]")?.click();
    return html`<div class="bar top">
        ${gallery(this.#core, this.state, (state) => this.#open(state))}
        <div class="bar push">
          <span class="hint">Paste or drop a file, or</span>
          ${button("Open file", browse, { icon: "open" })}
          <input type="file" hidden @change=${this.#chooseFile} />
          ${button("Copy link", () => this.#share(), { icon: "link", look: "primary" })}
        </div>
      </div>
      ${keyed(
        this.#opened,
        html`<warmplan-workspace class="stack" .core=${this.#core} .state=${this.state} .actions=${this.#actions}></warmplan-workspace>`,
      )}`;
  }

  protected override render(): TemplateResult {
    return html`${this.problem ? html`<div class="card problem" role="alert">${message("error", this.problem)}</div>` : nothing}
      ${this.state ? this.#content() : nothing}
      <div role="status">${this.toast ? html`<p class="toast">${this.toast}</p>` : nothing}</div>`;
  }
}

customElements.define("warmplan-page", Page);
