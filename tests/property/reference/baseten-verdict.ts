// Baseten's rules on windows, checked by listing who covers each minute.
import { coverOf, isExpired, weekCover, windowLength } from "./baseten.js";
import { DAY, eachMinute, HOUR, minuteOf, WEEK_MINUTES, zoneNamed } from "./time.js";

const LIST = "autoscaling_schedule_settings.schedules";
const SHORTEST = 5;
const LONGEST = 48 * HOUR;

function ownProblems(schedule, asOf) {
  const length = windowLength(schedule);
  const problems = [];
  if (length <= 0) problems.push(".end_at end_before_start");
  else if (length < SHORTEST) problems.push(" window_too_short");
  if (schedule.cadence !== "ONE_TIME") return problems;
  if (length > LONGEST && !isExpired(schedule, asOf)) problems.push(" window_too_long");
  if (!schedule.id && minuteOf(schedule.start_at) <= asOf) problems.push(".start_at start_in_past");
  if (minuteOf(schedule.end_at) > asOf + 90 * DAY) problems.push(".end_at beyond_horizon");
  return problems;
}

/** `covering` lists, for consecutive minutes, the indexes of the schedules that cover each. */
function* conflicts(covering) {
  let lastCovered = -Infinity;
  for (const [minute, here] of covering.entries()) {
    if (here.length === 0) continue;
    for (const a of here) for (const b of here) if (a < b) yield ["overlap", a, b];
    const gap = minute - lastCovered - 1;
    if (gap > 0 && gap < SHORTEST) {
      for (const a of covering[lastCovered]) for (const b of here) yield ["gap_too_short", a, b];
    }
    lastCovered = minute;
  }
}

function conflictText([code, a, b]) {
  return `${LIST}.${Math.max(a, b)} ${code}${a === b ? "" : ` ${LIST}.${Math.min(a, b)}`}`;
}

function whoCovers(entries, from, to) {
  return eachMinute(from, to, (minute) => entries.filter(({ covers }) => covers(minute)).map(({ index }) => index));
}

function weeklyProblems(recurring) {
  const onWeek = recurring.map(({ schedule, index }) => {
    const covered = weekCover(schedule);
    return { index, covers: (minute) => covered[minute % WEEK_MINUTES] };
  });
  const covering = whoCovers(onWeek, 0, WEEK_MINUTES + SHORTEST + 1);
  const problems = [...conflicts(covering)].map(conflictText);
  return covering.every((here) => here.length > 0) ? [...problems, `${LIST} full_coverage`] : problems;
}

function oneTimeConflicts({ start, end, index }, all) {
  const covering = whoCovers(all, start - SHORTEST, end + SHORTEST);
  return [...conflicts(covering)].filter(([, a, b]) => a === index || b === index).map(conflictText);
}

/** A window is blamed when the chain that leads up to it passes the limit inside it. */
function longChains(windows) {
  const chainStart = (start) => {
    const previous = windows.find(({ end }) => end === start);
    return previous ? chainStart(previous.start) : start;
  };
  return windows
    .filter(({ start, end }) => start - chainStart(start) <= LONGEST && end - chainStart(start) > LONGEST)
    .map(({ index }) => `${LIST}.${index} window_too_long`);
}

/** The errors of a request, each as `key code` or `key code related`. */
export function basetenVerdict(request, asOf) {
  const { timezone, schedules } = request.autoscaling_schedule_settings;
  const own = schedules.map((schedule) => ownProblems(schedule, asOf));
  const sound = schedules
    .map((schedule, index) => ({ schedule, index, covers: coverOf(schedule, zoneNamed(timezone)) }))
    .filter(({ schedule, index }) => own[index].length === 0 && !isExpired(schedule, asOf));
  const oneTimes = sound
    .filter(({ schedule }) => schedule.cadence === "ONE_TIME")
    .map(({ schedule, index }) => ({ index, start: minuteOf(schedule.start_at), end: minuteOf(schedule.end_at) }));
  const problems = new Set([
    ...own.flatMap((list, index) => list.map((problem) => `${LIST}.${index}${problem}`)),
    ...weeklyProblems(sound.filter(({ schedule }) => schedule.cadence !== "ONE_TIME")),
    ...oneTimes.flatMap((window) => oneTimeConflicts(window, sound)),
    ...longChains(oneTimes),
  ]);
  return [...problems].sort();
}
