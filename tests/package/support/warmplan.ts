import assert from "node:assert/strict";
import { load } from "warmplan";

export const warmplan = await load();

/** The result, once it is known to be a success. */
export function succeeded(result) {
  assert.deepEqual(result.errors, {});
  assert.equal(result.ok, true);
  return result;
}

/** `errors` or `warnings` with each problem reduced to its code. */
export function codesOf(problems) {
  return Object.fromEntries(Object.entries(problems).map(([key, list]) => [key, list.map(({ code }) => code)]));
}

/** Sums of fractions differ in their last digits with the order of adding. */
export function assertClose(actual, expected, label = "value") {
  assert.equal(typeof actual, "number", `${label} is ${actual}, not ${expected}`);
  assert.ok(Math.abs(actual - expected) <= 1e-6, `${label} is ${actual}, not ${expected}`);
}
