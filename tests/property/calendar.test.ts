import assert from "node:assert/strict";
import { test } from "node:test";
import { succeeded, warmplan } from "../package/support/warmplan.js";
import { randomSample, SAMPLE_KINDS } from "./random/samples.js";
import { referenceFor } from "./reference/index.js";
import { DAY, eachMinute, minuteOf, minuteOfWeek, WEEK_MINUTES, zoneNamed } from "./reference/time.js";
import { assertSameList } from "./support/assertions.js";
import { forAll } from "./support/for-all.js";

const line = (wall, { min, max, source }) => `${wall} ${min} ${max} ${source}`;

/** Each minute that a day's blocks draw, in the order drawn. */
function drawnMinutes({ date, blocks }) {
  const midnight = minuteOf(`${date}T00:00:00Z`);
  return blocks.flatMap((block) => eachMinute(block.from_minute, block.to_minute, (at) => line(midnight + at, block)));
}

test("the calendar draws every minute of the week once, on its wall-clock day", () => {
  forAll(
    60,
    (random) => randomSample(random, random.pick(SAMPLE_KINDS)),
    (sample) => {
      const reference = referenceFor(sample);
      const zone = zoneNamed(reference.timezone);
      const wallNow = zone.wall(minuteOf(sample.options.as_of));
      const monday = wallNow - minuteOfWeek(wallNow);
      const [from, to] = [zone.reaches(monday), zone.reaches(monday + WEEK_MINUTES)];
      // Clocks that go back over midnight return to the day before, so time order is not the order of days.
      const expected = reference
        .play(from, to)
        .map((level, index) => ({ wall: zone.wall(from + index), level }))
        .sort((a, b) => Math.floor(a.wall / DAY) - Math.floor(b.wall / DAY))
        .map(({ wall, level }) => line(wall, level));
      const { days, now } = succeeded(warmplan.calendar(sample.document, sample.options));
      assertSameList(days.flatMap(drawnMinutes), expected);
      assert.deepEqual(now, { day: Math.floor(minuteOfWeek(wallNow) / DAY), minute: wallNow % DAY });
    },
  );
});
