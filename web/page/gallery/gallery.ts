import { html, type TemplateResult } from "lit";
import type { Warmplan } from "warmplan";
import type { PageState } from "../state/state.js";
import { EXAMPLES, visitorZone } from "./examples.js";

export function gallery(core: Warmplan, state: PageState, open: (state: PageState) => void): TemplateResult {
  return html`<nav class="bar gallery" aria-label="Examples">
    ${Object.entries(EXAMPLES).map(
      ([label, example]) => html`<button
        type="button"
        aria-current=${label.toLowerCase().replaceAll(" ", "-") === state.name}
        @click=${() => open(example(core, visitorZone(core)))}
      >${label}</button>`,
    )}
  </nav>`;
}
