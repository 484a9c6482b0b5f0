import assert from "node:assert/strict";
import { test } from "node:test";
import { basetenRequest } from "../package/support/documents.js";
import { warmplan } from "../package/support/warmplan.js";
import { randomSchedule, withValidSchedules } from "./random/baseten.js";
import { randomScene } from "./random/scene.js";
import { basetenVerdict } from "./reference/baseten-verdict.js";
import { minuteOf, utcText } from "./reference/time.js";
import { assertMet } from "./support/assertions.js";
import { forAll } from "./support/for-all.js";

/** A valid set and a few more schedules, so that most errors are near misses. */
function randomSet(random) {
  const scene = randomScene(random);
  const schedules = withValidSchedules(random, scene, [], random.int(1, 5));
  for (let extra = random.pick([1, 1, 2, 4]); extra > 0; extra--) {
    schedules.splice(random.int(0, schedules.length), 0, randomSchedule(random, scene, `extra ${extra}`, schedules));
  }
  return { document: basetenRequest(scene.timezone, schedules), as_of: utcText(scene.asOf) };
}

function linesOf(errors) {
  const line = (key, { code, related }) => {
    const namesAPair = (code === "overlap" || code === "gap_too_short") && related && related !== key;
    return namesAPair ? `${key} ${code} ${related}` : `${key} ${code}`;
  };
  return Object.entries(errors)
    .flatMap(([key, problems]) => problems.map((problem) => line(key, problem)))
    .sort();
}

test("Baseten: the errors are those of the minute-by-minute reference", () => {
  const codes = forAll(600, randomSet, ({ document, as_of }) => {
    const expected = basetenVerdict(document, minuteOf(as_of));
    const result = warmplan.validate(document, { as_of });
    // Where windows overlap, the rules do not say which are neighbours or what a chain is.
    const overlapping = expected.some((line) => line.includes("overlap"));
    const defined = (line) => !overlapping || !/gap_too_short|window_too_long/.test(line);
    assert.equal(result.ok, expected.length === 0, JSON.stringify([expected, result.errors]));
    assert.deepEqual(linesOf(result.errors).filter(defined), expected.filter(defined));
    return result.ok ? "valid" : expected.filter(defined).map((line) => line.split(" ")[1]);
  });
  assertMet(codes, [
    "valid",
    "window_too_short",
    "window_too_long",
    "end_before_start",
    "overlap",
    "gap_too_short",
    "full_coverage",
    "start_in_past",
    "beyond_horizon",
  ]);
});
