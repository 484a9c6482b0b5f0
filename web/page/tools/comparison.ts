import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../elements/shared/buttons.js";
import { amountText, moneyText } from "../../elements/shared/numbers.js";
import { message } from "../../elements/shared/problems.js";
import { pricingOf } from "../state/options.js";
import { differenceList } from "./differences.js";
import type { Tools } from "./field.js";

const signed = (amount: number, text: (size: number) => string) => `${amount < 0 ? "−" : "+"}${text(Math.abs(amount))}`;

/** How the schedule differs from the original over the next 30 days. */
export function comparisonOf({ core, state, reading: { schedule, original }, options }: Tools): TemplateResult {
  if (state.text === state.original)
    return html`<p class="hint">No changes yet. Edit the schedule to see what they do.</p>`;
  if (!schedule) return message("note", "Mend the errors to compare.");
  if (!original) return message("note", "The original has no such schedule.");
  const { scalable_target, environment, ...shared } = options;
  // A new environment used to get what the project gets.
  const existed = core.validate(original.document, { ...original.options, environment }).ok;
  const sides = {
    before: { ...original.options, environment: existed ? environment : undefined },
    after: { scalable_target, environment },
  };
  const compare = (pricing: object) =>
    core.compare(original.document, schedule.document, { ...shared, ...sides, ...pricing });
  const priced = compare(pricingOf(state));
  const result = priced.ok ? priced : compare({});
  if (!result.ok) {
    const ours = Object.keys(result.errors).some((key) => key.startsWith("after"));
    return message(
      "note",
      ours ? "Mend the errors to compare." : "The original is not valid, so it cannot be compared.",
    );
  }
  const { container_hours: hours, cost, currency } = result.delta;
  if (result.same && !cost) return message("good", "The same counts as the original for the next 30 days.");
  return html`<p>
      ${cost === null ? nothing : html`<b class="delta">${signed(cost, (size) => moneyText(size, currency))}</b> and`}
      <b>${signed(hours, amountText)}</b> container-hours in the next 30 days
    </p>
    ${differenceList(result.differences)}`;
}

export function originalButtons({ state, change }: Tools): TemplateResult | typeof nothing {
  if (state.text === state.original) return nothing;
  return html`<div class="bar">${button("Make this the original", () => change({ original: state.text }))}</div>`;
}
