import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { load, type Warmplan } from "warmplan";

let shared: Warmplan | undefined;

/** Gives an element the core: at once if another element has loaded it, else with an update when it is ready. */
export class CoreLoader {
  #failure: string | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController({
      hostConnected: async () => {
        try {
          shared ??= await load();
        } catch (error) {
          this.#failure = error instanceof Error ? error.message : String(error);
        }
        host.requestUpdate();
      },
    });
  }

  get core(): Warmplan | undefined {
    return shared;
  }

  /** What to show while there is no core. */
  placeholder(): TemplateResult {
    return this.#failure
      ? html`<p class="message error" role="alert">${this.#failure}</p>`
      : html`<p class="muted" role="status">Loading…</p>`;
  }
}
