// What the calls should answer, worked out from a reference's minutes.
import { DAY, eachMinute, HOUR, minuteOfWeek, WEEK_MINUTES } from "./time.js";

export const MONTH = 30 * DAY;
export const YEAR = 366 * DAY;

const sameBounds = (a, b) => a.min === b.min && a.max === b.max;
const boundsOf = ({ min, max }) => ({ min, max });

/** The `[start, end)` indexes of each run of minutes that `continues` holds together. */
function runs(length, continues) {
  const found = [];
  for (let index = 0; index < length; index++) {
    if (index > 0 && continues(index - 1, index)) found.at(-1)[1]++;
    else found.push([index, index + 1]);
  }
  return found;
}

export function containerHours(levels) {
  return levels.reduce((sum, { min }) => sum + min, 0) / HOUR;
}

export function segmentsOf(levels, from, zone) {
  const continues = (a, b) => sameBounds(levels[a], levels[b]) && levels[a].source === levels[b].source;
  return runs(levels.length, continues).map(([start, end]) => ({
    start: zone.text(from + start),
    end: zone.text(from + end),
    ...levels[start],
  }));
}

export function differencesOf(before, after, from, zone) {
  return runs(before.length, (a, b) => sameBounds(before[a], before[b]) && sameBounds(after[a], after[b]))
    .filter(([start]) => !sameBounds(before[start], after[start]))
    .map(([start, end]) => ({
      start: zone.text(from + start),
      end: zone.text(from + end),
      before: boundsOf(before[start]),
      after: boundsOf(after[start]),
    }));
}

/** When `min` or `max` next changes, given the levels of the coming month. */
export function nextChange(reference, month, asOf, zone) {
  const changed = (level) => !sameBounds(level, month[0]);
  const index = (month.some(changed) ? month : reference.play(asOf, asOf + YEAR + 1)).findIndex(changed);
  return index < 0 ? null : zone.text(asOf + index);
}

/** The fields of a preview that draw the week holding the wall-clock time `wall`. */
export function weekOf(reference, wall, zone) {
  const monday = wall - minuteOfWeek(wall);
  const [from, to] = [zone.reaches(monday), zone.reaches(monday + WEEK_MINUTES)];
  const levels = reference.play(from, to + 1);
  const cell = (hourStart) => {
    const instants = eachMinute(hourStart, hourStart + HOUR, (minute) => zone.instants(minute)).flat();
    const shown = instants.length > 0 ? instants : [zone.reaches(hourStart)];
    return Math.max(...shown.map((instant) => levels[instant - from].min));
  };
  return {
    week_start: zone.text(from),
    timeline: eachMinute(0, 7, (day) => eachMinute(0, 24, (hour) => cell(monday + day * DAY + hour * HOUR))),
    clock_changes: zone.jumps(from, to).map(({ at, shift }) => ({ at: zone.text(at), shift_minutes: shift })),
  };
}
