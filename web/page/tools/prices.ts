import { html, nothing, type TemplateResult } from "lit";
import { baseten } from "warmplan/prices";
import { dropDown, oneOf } from "../../elements/shared/choices.js";
import { dayAndMonth, yearOf } from "../../elements/shared/dates.js";
import { message } from "../../elements/shared/problems.js";
import { instanceOf, isListed } from "../state/instance.js";
import { pricingOf, RATES, SIZES } from "../state/options.js";
import { card, field, type Tools } from "./field.js";

const PRICINGS = { own: "Your own", baseten: "Baseten instance", none: "None" };
const INSTANCES = Object.entries(baseten.per_replica_minute).map(
  ([name, price]) => [name, `${name}: ${price} ${baseten.currency} a minute`] as const,
);

function ownPrices(tools: Tools): TemplateResult {
  const { core, state, reading, options } = tools;
  const document = reading.schedule?.document ?? {};
  const pricing = pricingOf(state);
  const { errors } = core.preview(document, { ...options, ...pricing });
  const fields = (group: string, labels: object) =>
    Object.entries(labels).map(([name, label]) => field(tools, name, label, errors[`options.${group}.${name}`]));
  const needsSize = pricing.resources || errors["options.resources"];
  return html`<div class="fields">
      ${fields("prices", RATES)}${field(tools, "currency", "Currency", errors["options.prices.currency"], "USD")}
    </div>
    ${needsSize ? html`<p class="hint">For a schedule that does not say how big a replica is:</p>` : nothing}
    ${needsSize ? html`<div class="fields">${fields("resources", SIZES)}</div>` : nothing}`;
}

function listPrices({ state, reading, change }: Tools): TemplateResult {
  const named = instanceOf(reading.schedule);
  return html`${dropDown("Instance", INSTANCES, state.instance, (instance) => change({ instance }))}
    ${named && !isListed(named) ? message("warning", `${named} has no list price, so ${state.instance} is used.`) : nothing}
    <p class="hint">List prices of ${dayAndMonth(baseten.as_of)} ${yearOf(baseten.as_of)}. Check them before you rely on them.</p>`;
}

export function prices(tools: Tools): TemplateResult {
  const { pricing } = tools.state;
  const group = { id: "pricing", label: "Prices to use", hideLabel: true };
  return card(
    "Prices",
    html`${oneOf(group, PRICINGS, pricing, (chosen) => tools.change({ pricing: chosen }))}
    ${pricing === "own" ? ownPrices(tools) : pricing === "baseten" ? listPrices(tools) : nothing}`,
  );
}
