import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Options, Problem, Warmplan } from "warmplan";
import { valueFrom } from "../../elements/shared/events.js";
import { message, plainMessage } from "../../elements/shared/problems.js";
import type { Reading } from "../state/open-file.js";
import type { Change, PageState } from "../state/state.js";

/** What the cards under the form work from. */
export interface Tools {
  core: Warmplan;
  state: PageState;
  reading: Reading;
  /** For the chosen schedule, without prices. */
  options: Options;
  change: Change;
}

/** A box for one of `state.fields`, with the core's errors about it. */
export function field(
  tools: Tools,
  name: string,
  label: string,
  errors: Problem[] = [],
  placeholder = "",
): TemplateResult {
  const { fields } = tools.state;
  const id = `${name}-messages`;
  return html`<label class="field third">
      <span class="label">${label}</span>
      <input
        autocomplete="off"
        placeholder=${placeholder}
        aria-invalid=${errors.length > 0}
        aria-describedby=${errors.length > 0 ? id : nothing}
        .value=${live(fields[name] ?? "")}
        @input=${(event: Event) => tools.change({ fields: { ...fields, [name]: valueFrom(event) } })}
      />
    </label>
    ${errors.length > 0 ? html`<div class="messages" id=${id}>${errors.map((error) => message("error", plainMessage(error)))}</div>` : nothing}`;
}

export function card(title: string, content: unknown): TemplateResult {
  return html`<section class="card stack" aria-label=${title}><h2 tabindex="-1">${title}</h2>${content}</section>`;
}
