import { WhenQuiet } from "../../elements/shared/when-quiet.js";
import { fragmentOf, readFragment } from "./link.js";
import { type PageState, parseState } from "./state.js";

const UNSAVED = "warmplan-unsaved";

/** Keeps the state in the address, so that a reload, Back and a copied address all bring it back. */
export class AddressBar {
  readonly #writes = new WhenQuiet();
  #unsaved: PageState | undefined;
  #lastTask = Promise.resolve();

  constructor() {
    // The address is written after a pause in typing, and a reload can come sooner.
    addEventListener("pagehide", () => {
      if (this.#unsaved) sessionStorage.setItem(UNSAVED + location.hash, JSON.stringify(this.#unsaved));
    });
  }

  /** Undefined where the address holds no state. */
  async read(): Promise<PageState | { problem: string } | undefined> {
    this.#unsaved = undefined;
    const rescued = sessionStorage.getItem(UNSAVED + location.hash);
    if (rescued === null) return location.hash ? readFragment(location.hash) : undefined;
    sessionStorage.removeItem(UNSAVED + location.hash);
    const state = parseState(rescued);
    this.keep(state);
    return state;
  }

  keep(state: PageState): void {
    this.#unsaved = state;
    this.#writes.run(() => this.#inOrder(() => this.#write()));
  }

  /** Starts a new entry in the browser's history, so that Back returns to the work that is being replaced. */
  turnPage(state: PageState): void {
    const last = this.#unsaved;
    this.#inOrder(async () => {
      if (last) history.replaceState(null, "", await fragmentOf(last));
      history.pushState(null, "", await fragmentOf(state));
    });
    this.keep(state);
  }

  async #write(): Promise<void> {
    const state = this.#unsaved;
    const fragment = state && (await fragmentOf(state));
    if (!state || state !== this.#unsaved) return;
    history.replaceState(null, "", fragment);
    this.#unsaved = undefined;
  }

  #inOrder(task: () => Promise<void>): void {
    this.#lastTask = this.#lastTask.then(task, task);
  }
}
