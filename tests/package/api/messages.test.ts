// What a case cannot check: the words, `related` and `at` of a problem.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  basetenEnvironment,
  basetenRequest,
  daily,
  hourly,
  OFFICE_ROWS,
  oneTime,
  WORKDAYS,
} from "../support/documents.js";
import { warmplan } from "../support/warmplan.js";

const as_of = "2027-03-22T00:00:00Z";
const LIST = "autoscaling_schedule_settings.schedules";
const DAY = daily("Day", WORKDAYS, "9:00", "17:00");
const LUNCH = daily("Lunch", WORKDAYS, "12:00", "13:00");

/** The one error that the call must give, with its key. */
function onlyError({ errors }) {
  const all = Object.entries(errors).flatMap(([key, problems]) => problems.map((problem) => ({ key, ...problem })));
  assert.equal(all.length, 1, JSON.stringify(errors));
  return all[0];
}

const errorInBerlin = (...schedules) =>
  onlyError(warmplan.validate(basetenRequest("Europe/Berlin", schedules), { as_of }));

test("an overlap names both schedules and its first moment, in the schedule's zone", () => {
  const { key, message, related, at } = errorInBerlin(DAY, LUNCH);
  assert.match(message, /^"Lunch" overlaps "Day" on Monday from 12:00 to 13:00\.?$/);
  assert.deepEqual({ key, related, at }, { key: `${LIST}.1`, related: `${LIST}.0`, at: "2027-03-22T12:00:00+01:00" });
});

test("an overlap with a one-time window is told with the offset of its day", () => {
  const { message, at } = errorInBerlin(DAY, oneTime("Launch", "2027-03-29T06:00:00Z", "2027-03-29T08:00:00Z"));
  assert.match(message, /"Launch" overlaps "Day" .*09:00 to 10:00/);
  assert.equal(at, "2027-03-29T09:00:00+02:00");
});

test("a short gap names both schedules and where it opens", () => {
  const { message, related, at } = errorInBerlin(DAY, daily("Evening", ["TUESDAY"], "17:03", "20:00"));
  for (const part of ['"Evening"', '"Day"', "Tuesday", "3 minutes", "5"]) assert.ok(message.includes(part), message);
  assert.deepEqual({ related, at }, { related: `${LIST}.0`, at: "2027-03-23T17:00:00+01:00" });
});

test("a conflict with a stored schedule goes on the request's entry, even an earlier one", () => {
  const current = basetenEnvironment("Europe/Berlin", [daily("Early", WORKDAYS, "6:00", "8:00"), DAY]);
  const request = basetenRequest(undefined, [daily("Early", WORKDAYS, "6:00", "10:00", { id: "s0" })]);
  const { key, related } = onlyError(warmplan.validate(request, { as_of, current }));
  assert.deepEqual([key, related], [`${LIST}.0`, "options.current.autoscaling_schedules.schedules.1"]);
});

test("a new zone that breaks stored schedules is the field in error", () => {
  const launch = oneTime("Launch", "2027-03-23T17:00:00Z", "2027-03-23T19:00:00Z");
  const current = basetenEnvironment("Europe/Berlin", [DAY, launch]);
  const { key, code, related } = onlyError(warmplan.validate(basetenRequest("America/New_York"), { as_of, current }));
  assert.deepEqual([key, code], ["autoscaling_schedule_settings.timezone", "overlap"]);
  assert.match(related, /^options\.current\.autoscaling_schedules\.schedules\.[01]$/);
});

test("the warning on a range of hours names the last window", () => {
  const spike = hourly("Spike", WORKDAYS, 55, 20, { start_hour: 9, end_hour: 17 });
  const { warnings } = warmplan.validate(basetenRequest("UTC", [spike]), { as_of });
  assert.match(warnings[`${LIST}.0.end_hour`][0].message, /16:55.*17:20/);
});

test("a lower maximum points at the stored row that it breaks", () => {
  const current = { timezone: "UTC", max_scale: 5, scale_schedule: OFFICE_ROWS };
  const { key, related } = onlyError(warmplan.validate({ max_scale: 2 }, { as_of, current }));
  assert.equal(key, "max_scale");
  assert.match(related, /^options\.current\.scale_schedule\.0/);
});

test("a shortage says by how much", () => {
  const project = { timezone: "UTC", cpu: "2", memory_mb: 512, scale_schedule: OFFICE_ROWS };
  const { message } = onlyError(warmplan.admit(project, { as_of, available: { capacity: { vcpu: 4.25 } } }));
  for (const amount of ["6", "4.25", "1.75"]) assert.ok(message.includes(amount), message);
});
