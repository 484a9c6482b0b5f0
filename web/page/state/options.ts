import type { Options } from "warmplan";
import { basetenPrices } from "warmplan/prices";
import { readNumber } from "../../elements/shared/numbers.js";
import type { PageState } from "./state.js";

export const RATES = {
  vcpu_hour: "vCPU-hour",
  memory_gb_hour: "GB-hour",
  gpu_hour: "GPU-hour",
  container_hour: "Container-hour",
};
export const SIZES = { cpu: "Replica CPU", memory_mb: "Replica memory, MB", gpus: "Replica GPUs" };

/** The fields that are filled in. What is no number goes to the core as typed, and comes back as its error. */
export function filledIn(state: PageState, names: string[]): Record<string, number | string> {
  const entries = names.map((name) => [name, readNumber(state.fields[name] ?? "")]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function pricingOf(state: PageState): Pick<Options, "prices" | "resources"> {
  if (state.pricing === "none") return {};
  if (state.pricing === "baseten") return { prices: basetenPrices(state.instance) };
  const resources = filledIn(state, Object.keys(SIZES));
  return {
    prices: { currency: state.fields.currency?.trim() || "USD", ...filledIn(state, Object.keys(RATES)) },
    resources: Object.keys(resources).length > 0 ? resources : undefined,
  };
}

export function baselineOf(state: PageState): Options["baseline"] {
  const { baseline_min: min, baseline_max: max } = filledIn(state, ["baseline_min", "baseline_max"]);
  return min === undefined && max === undefined ? undefined : ({ min, max } as Options["baseline"]);
}
