import assert from "node:assert/strict";

/** Shows the first entry that differs, where a diff of thousands of entries would hide it. */
export function assertSameList(actual, expected) {
  for (const [index, entry] of expected.entries()) assert.deepEqual(actual[index], entry);
  assert.deepEqual(actual.slice(expected.length, expected.length + 1), []);
}

/** Guards against samples that never reach a case, which would let a property pass unchecked. */
export function assertMet(outcomes, wanted) {
  const missing = wanted.filter((outcome) => !outcomes.has(outcome));
  assert.deepEqual(missing, [], `no sample gave ${missing.join(", ")}`);
}
