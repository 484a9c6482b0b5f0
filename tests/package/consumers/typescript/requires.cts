import { load } from "warmplan";
import { basetenPrices } from "warmplan/prices";

export const ok: Promise<boolean> = load().then(
  (warmplan) => warmplan.validate({}, { prices: basetenPrices("H100") }).ok,
);
