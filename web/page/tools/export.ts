import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../elements/shared/buttons.js";
import { dropDown } from "../../elements/shared/choices.js";
import { listProblems, message } from "../../elements/shared/problems.js";
import type { PageState } from "../state/state.js";
import { differenceList } from "./differences.js";
import { card, field, type Tools } from "./field.js";
import { type Output, outputOf } from "./output.js";

const OUTPUTS: Record<PageState["output"], string> = {
  file: "This file, as edited",
  patch: "The PATCH request",
  "timed-warmer": "Converted to timed-warmer rows",
  baseten: "Converted to Baseten schedules",
  keda: "Converted to a KEDA ScaledObject",
};
const FIELD_KEYS = ["options.lead_minutes", "options.max"];

function download({ name, text }: { name: string; text: string }): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function fidelityNote({ fidelity }: Output): unknown {
  if (!fidelity) return nothing;
  if (fidelity.exact) return message("good", "Exact: the same counts for the next 366 days, with any lead time.");
  return html`${message("warning", "Not exact. These stretches differ:")}${differenceList(fidelity.differences)}`;
}

/** `shown` may trail the last keystroke, so the buttons work the output out afresh. */
export function exportCard(tools: Tools, shown: Output | undefined, copy: (text: string, what: string) => void) {
  const { output } = tools.state;
  const errors = shown?.errors ?? {};
  const choose = (chosen: string) => tools.change({ output: chosen as PageState["output"] });
  const withFile = (use: (file: { name: string; text: string }) => void) => () => {
    const { file } = outputOf(tools);
    if (file) use(file);
  };
  const disabled = !shown?.file;
  const conversionFields = (): TemplateResult =>
    html`<div class="fields">
      ${field(tools, "lead_minutes", "Lead time, minutes", errors["options.lead_minutes"], "0")}
      ${field(tools, "max", "Maximum, if it has none", errors["options.max"])}
    </div>`;
  return card(
    "Export",
    html`${dropDown("Result", Object.entries(OUTPUTS), output, choose)}
      ${output === "file" || output === "patch" ? nothing : conversionFields()}
      ${listProblems(errors).map(({ key, message: text }) => (FIELD_KEYS.includes(key) ? nothing : message("error", text)))}
      ${shown ? fidelityNote(shown) : nothing}
      ${shown?.file && output !== "file" ? html`<pre role="group" aria-label="Result text" tabindex="0">${shown.file.text}</pre>` : nothing}
      <div class="bar">
        ${button(
          "Copy",
          withFile(({ text }) => copy(text, "The result")),
          { icon: "copy", disabled },
        )}
        ${button("Download", withFile(download), { icon: "download", disabled })}
      </div>`,
  );
}
