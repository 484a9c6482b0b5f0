import { html, nothing } from "lit";
import { card, field, type Tools } from "./field.js";

/** An AWS listing holds the actions but not the bounds that they start from. */
export function baselineCard(tools: Tools): unknown {
  const { core, reading, options } = tools;
  if (reading.schedule?.format !== "aws") return nothing;
  const { errors } = core.validate(reading.schedule.document, options);
  return card(
    "Baseline",
    html`<p class="hint">What holds until an action sets it, where the file does not say.</p>
      <div class="fields">
        ${field(tools, "baseline_min", "Minimum", errors["options.baseline.min"], "0")}
        ${field(tools, "baseline_max", "Maximum", errors["options.baseline.max"], "None")}
      </div>`,
  );
}
