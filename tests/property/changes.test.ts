import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { basetenEnvironment } from "../package/support/documents.js";
import { succeeded, warmplan } from "../package/support/warmplan.js";
import { randomSettings, withValidSchedules } from "./random/baseten.js";
import { randomRows } from "./random/samples.js";
import { randomScene } from "./random/scene.js";
import { minuteOf, utcText } from "./reference/time.js";
import { forAll } from "./support/for-all.js";

function roundTrip({ current, edited, as_of }) {
  const { change } = succeeded(warmplan.diff(edited, { current, as_of }));
  return { change, merged: succeeded(warmplan.merge(change, { current, as_of })).document };
}

describe("Baseten", () => {
  function randomEdit(random) {
    const scene = randomScene(random);
    const stored = withValidSchedules(random, scene, [], random.int(1, 8));
    const current = basetenEnvironment(scene.timezone, stored, randomSettings(random));
    const touchUp = (schedule) => ({
      ...schedule,
      ...random.maybe(0.2, { enabled: !schedule.enabled }),
      ...random.maybe(0.2, { name: `${schedule.name}, renamed` }),
      ...random.maybe(0.2, { autoscaling_settings: { ...schedule.autoscaling_settings, concurrency_target: 7 } }),
      ...random.maybe(schedule.end_at ? 0.5 : 0, { end_at: schedule.end_at && utcText(minuteOf(schedule.end_at)) }),
    });
    // Only the last ones are deleted: a schedule may fill a short gap, but only one that was there before it.
    const kept = current.autoscaling_schedules.schedules.slice(0, random.int(0, stored.length + 2)).map(touchUp);
    const added = withValidSchedules(random, scene, kept, random.int(0, 3), "added")
      .slice(kept.length)
      .map(({ id: _, ...schedule }) => schedule);
    const started = added.findIndex(({ start_at }) => minuteOf(start_at) <= scene.asOf);
    const schedules = [...added.slice(0, started < 0 ? undefined : started), ...kept.reverse()];
    const edited = {
      autoscaling_settings: random.pick([current.autoscaling_settings, randomSettings(random)]),
      autoscaling_schedules: { timezone: scene.timezone, schedules },
    };
    return { current, edited, as_of: utcText(scene.asOf) };
  }

  /** The schedules up to their order, the spelling of times, and null for what is absent. */
  function normalised(schedules = []) {
    const field = ([key, value]) => (value === null ? [] : [[key, key.endsWith("_at") ? minuteOf(value) : value]]);
    return schedules
      .map((schedule) => Object.fromEntries(Object.entries(schedule).flatMap(field)))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  test("merging the diff gives the edited state", () => {
    forAll(150, randomEdit, (edit) => {
      const { autoscaling_settings, autoscaling_schedules } = roundTrip(edit).merged;
      assert.deepEqual(autoscaling_settings, edit.edited.autoscaling_settings);
      assert.equal(autoscaling_schedules.timezone, edit.edited.autoscaling_schedules.timezone);
      assert.deepEqual(
        normalised(autoscaling_schedules.schedules),
        normalised(edit.edited.autoscaling_schedules.schedules),
      );
    });
  });

  test("the diff holds only changed schedules, names the deleted ones, and writes times in UTC", () => {
    forAll(150, randomEdit, (edit) => {
      const { schedules = [], delete_schedules = [] } = roundTrip(edit).change.autoscaling_schedule_settings ?? {};
      const [before, after] = [edit.current, edit.edited].map((each) =>
        normalised(each.autoscaling_schedules.schedules),
      );
      const untouched = new Set(before.map((schedule) => JSON.stringify(schedule)));
      const changed = after.filter((schedule) => !untouched.has(JSON.stringify(schedule)));
      const deleted = before.map(({ id }) => id).filter((id) => !after.some((schedule) => schedule.id === id));
      assert.deepEqual(normalised(schedules), changed);
      assert.deepEqual(delete_schedules.toSorted(), deleted.toSorted());
      for (const time of schedules.flatMap(({ start_at, end_at }) => (start_at ? [start_at, end_at] : []))) {
        assert.match(time, /(Z|\+00:00)$/);
      }
    });
  });
});

describe("timed-warmer", () => {
  function randomEdit(random) {
    const scene = randomScene(random);
    const sharedRows = randomRows(random, scene, 3);
    const settings = () => ({
      ...random.maybe(0.6, { scale_schedule: random.pick([sharedRows, randomRows(random, scene, 3)]) }),
      ...random.maybe(0.5, { min_scale: random.int(0, 2) }),
      ...random.maybe(0.5, { max_scale: random.int(3, 5) }),
      ...random.maybe(0.5, { cpu: random.pick(["250m", "1"]) }),
    });
    const project = () => ({
      scale_to_zero: random.chance(0.8),
      timezone: random.pick([scene.timezone, "UTC"]),
      ...settings(),
      ...random.maybe(0.5, { knative_region_id: random.pick(["north", "south"]) }),
      ...random.maybe(0.7, {
        environments: { staging: { overrides: settings() }, ...random.maybe(0.5, { qa: { overrides: settings() } }) },
      }),
    });
    return { current: project(), edited: project(), as_of: utcText(scene.asOf) };
  }

  const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

  /** The smallest merge patch of RFC 7396, or undefined where nothing differs. */
  function smallestPatch(before, after) {
    if (after === undefined) return null;
    if (!isObject(before) || !isObject(after))
      return JSON.stringify(before) === JSON.stringify(after) ? undefined : after;
    const entries = Object.keys({ ...before, ...after })
      .map((key) => [key, smallestPatch(before[key], after[key])])
      .filter(([, patch]) => patch !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  test("the diff is the smallest merge patch, and merging it gives the edited project", () => {
    forAll(300, randomEdit, (edit) => {
      const { change, merged } = roundTrip(edit);
      assert.deepEqual(merged, edit.edited);
      assert.deepEqual(change, smallestPatch(edit.current, edit.edited) ?? {});
    });
  });
});
