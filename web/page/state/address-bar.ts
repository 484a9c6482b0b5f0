import { WhenQuiet } from "../../elements/shared/when-quiet.js";
import { fragmentOf, readFragment } from "./link.js";
import { type PageState, parseState } from "./state.js";

const UNSAVED = "warmplan-unsaved";

/** Keeps the state in the address, so that a reload, Back and a copied address all bring it back. */
export class AddressBar {
  readonly #writes = new WhenQuiet();
  #unsaved: PageState | undefined;
  /** The fragment of the entry that `#unsaved` belongs to. After Back, `location` is already at another. */
  #hash = "";
  #lastTask = Promise.resolve();

  constructor() {
    addEventListener("pagehide", () => this.#setAside());
  }

  /** The address is written after a pause in typing, and a reload or Back can come sooner. */
  #setAside(): void {
    if (this.#unsaved) sessionStorage.setItem(UNSAVED + this.#hash, JSON.stringify(this.#unsaved));
  }

  /** Undefined where the address holds no state. */
  async read(): Promise<PageState | { problem: string } | undefined> {
    this.#setAside();
    this.#unsaved = undefined;
    this.#hash = location.hash;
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
      this.#hash = location.hash;
    });
    this.keep(state);
  }

  async #write(): Promise<void> {
    const state = this.#unsaved;
    const fragment = state && (await fragmentOf(state));
    if (!state || state !== this.#unsaved) return;
    history.replaceState(null, "", fragment);
    this.#hash = location.hash;
    this.#unsaved = undefined;
  }

  #inOrder(task: () => Promise<void>): void {
    this.#lastTask = this.#lastTask.then(task, task);
  }
}
