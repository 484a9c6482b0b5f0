import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { succeeded, warmplan } from "../support/warmplan.js";

const cases = JSON.parse(readFileSync(new URL("../../cases/review.json", import.meta.url), "utf8"));

/** The codes whose cases leave no doubt about what was meant. */
const MUST_HAVE_A_FIX = ["stays_on", "expired", "no_effect"];

for (const { name, document, options, expect } of cases) {
  const { code } = expect.finding ?? expect.findings[0] ?? {};
  if (!code) continue;
  test(`${name}: the finding explains itself, and its fix clears it`, () => {
    const find = (reviewed) =>
      succeeded(warmplan.review(reviewed, options)).findings.find((each) => each.code === code);
    const { message, fix, fix_summary } = find(document);
    assert.match(message, /\w+ \w+ \w+/);
    assert.equal(fix === null, fix_summary === null);
    if (MUST_HAVE_A_FIX.includes(code)) assert.notEqual(fix, null);
    if (fix) assert.equal(find(fix), undefined);
  });
}
