import { html, nothing, type TemplateResult } from "lit";
import type { Comparison, JsonObject, Problems } from "warmplan";
import { getAt } from "../../elements/editor/form/paths.js";
import { environmentNames } from "../../elements/editor/timed-warmer/environments.js";
import { button } from "../../elements/shared/buttons.js";
import { amountText, moneyText } from "../../elements/shared/numbers.js";
import { message } from "../../elements/shared/problems.js";
import { instanceOf, isListed } from "../state/instance.js";
import { pricingOf } from "../state/options.js";
import { differenceList } from "./differences.js";
import type { Tools } from "./field.js";

const signed = (amount: number, text: (size: number) => string) => `${amount < 0 ? "−" : "+"}${text(Math.abs(amount))}`;

function whyNot(errors: Problems): string {
  const ours = Object.keys(errors).some((key) => !key.startsWith("before"));
  return ours ? "Mend the errors to compare." : "The original is not valid, so it cannot be compared.";
}

/** Only the project or one environment is compared, so the others that were edited are named. */
function scopeNote(before: JsonObject, after: JsonObject, environment: string | undefined): unknown {
  const names = [...new Set([...environmentNames(before), ...environmentNames(after)])];
  if (names.length === 0) return nothing;
  const part = (document: JsonObject, name: string | undefined) =>
    JSON.stringify(name === undefined ? { ...document, environments: null } : getAt(document, ["environments", name]));
  const label = (name: string | undefined) => name ?? "the project";
  const others = [undefined, ...names].filter(
    (name) => name !== environment && part(before, name) !== part(after, name),
  );
  const also = others.length > 0 ? ` Also edited: ${others.map(label).join(", ")}.` : "";
  return message("note", `This compares ${label(environment)} only.${also}`);
}

function outcome({ same, differences, delta: { container_hours: hours, cost, currency } }: Comparison): TemplateResult {
  if (same && !cost) return message("good", "The same counts as the original for the next 30 days.");
  return html`<p>
      ${cost === null ? nothing : html`<b class="delta">${signed(cost, (size) => moneyText(size, currency))}</b> and`}
      <b>${signed(hours, amountText)}</b> container-hours in the next 30 days
    </p>
    ${differenceList(differences)}`;
}

/** How the schedule differs from the original over the next 30 days. */
export function comparisonOf({ core, state, reading: { schedule, original }, options }: Tools): TemplateResult {
  if (state.text === state.original)
    return html`<p class="hint">No changes yet. Edit the schedule to see what they do.</p>`;
  if (!schedule) return message("note", "Mend the errors to compare.");
  if (!original) return message("note", "The original has no such schedule.");
  const { scalable_target, environment, ...shared } = options;
  // A new environment used to get what the project gets.
  const existed = core.validate(original.document, { ...original.options, environment }).ok;
  const compare = (oldPricing: object, newPricing: object) =>
    core.compare(original.document, schedule.document, {
      ...shared,
      before: { ...original.options, environment: existed ? environment : undefined, ...oldPricing },
      after: { scalable_target, environment, ...newPricing },
    });
  const named = instanceOf(original);
  const instance = isListed(named) && named !== instanceOf(schedule) ? named : state.instance;
  const priced = compare(pricingOf({ ...state, instance }), pricingOf(state));
  const result = priced.ok ? priced : compare({}, {});
  if (!result.ok) return message("note", whyNot(result.errors));
  return html`${outcome(result)}${scopeNote(original.document, schedule.document, environment)}`;
}

export function originalButtons({ state, change }: Tools): TemplateResult | typeof nothing {
  if (state.text === state.original) return nothing;
  const adopt = (event: Event) => {
    // The button goes away, so the focus moves to the card's heading.
    (event.target as Element).closest("section")?.querySelector("h2")?.focus();
    change({ original: state.text });
  };
  return html`<div class="bar">${button("Make this the original", adopt)}</div>`;
}
