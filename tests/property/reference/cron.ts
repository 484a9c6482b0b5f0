// Valid crons only, read in the plainest way: expand each field into a set, then test every day and minute.
import { DAY, dateOf, HOUR } from "./time.js";

export const MONTH_NAMES = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"];
export const DAY_NAMES = ["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"];

function expand(field, low, high, names = []) {
  const numberOf = (word) => (names.includes(word) ? names.indexOf(word) + low : Number(word));
  const values = new Set();
  for (const item of field.split(",").filter(Boolean)) {
    const [range, step] = item.split("/");
    const [first, written] = range === "*" || range === "?" ? [low, high] : range.split("-").map(numberOf);
    const last = written ?? (step ? high : first);
    const wraps = last < first;
    const size = high - low + 1;
    for (let value = first; value <= last + (wraps ? size : 0); value += Number(step ?? 1)) {
      values.add(wraps && value > high ? value - size : value);
    }
  }
  return values;
}

function unixDays(dayField, weekdayField) {
  const unrestricted = (field) => field.split(",").some((item) => /^[*?](\/1)?$/.test(item));
  const both = unrestricted(dayField) || unrestricted(weekdayField);
  const days = expand(dayField, 1, 31);
  const weekdays = expand(weekdayField, 0, 6, DAY_NAMES);
  if (weekdays.has(7)) weekdays.add(0);
  return (date) => {
    const matches = [days.has(date.getUTCDate()), weekdays.has(date.getUTCDay())];
    return both ? matches.every(Boolean) : matches.some(Boolean);
  };
}

const lastDayOf = (date) => new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0)).getUTCDate();

/** The Monday to Friday of the same month that is nearest to `target`. */
function nearestWorkday(date, target) {
  const isWorkday = (day) => {
    const weekday = new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth(), day)).getUTCDay();
    return day >= 1 && day <= lastDayOf(date) && weekday !== 0 && weekday !== 6;
  };
  return [0, -1, 1, -2, 2].map((distance) => target + distance).find(isWorkday);
}

function awsDayOfMonth(field) {
  if (field === "L") return (date) => date.getUTCDate() === lastDayOf(date);
  if (field.endsWith("W")) return (date) => date.getUTCDate() === nearestWorkday(date, Number.parseInt(field, 10));
  const days = expand(field, 1, 31);
  return (date) => days.has(date.getUTCDate());
}

function awsDayOfWeek(field) {
  const [, list, last, nth] = /^(.*?)(?:(L)|#(\d))?$/.exec(field);
  const weekdays = expand(list, 1, 7, DAY_NAMES);
  return (date) =>
    weekdays.has(date.getUTCDay() + 1) &&
    (!last || date.getUTCDate() + 7 > lastDayOf(date)) &&
    (!nth || Math.ceil(date.getUTCDate() / 7) === Number(nth));
}

function parse(text, readDays) {
  const [minute, hour, day, month, weekday, year = "*"] = text.toUpperCase().trim().split(/\s+/);
  const [minutes, hours] = [expand(minute, 0, 59), expand(hour, 0, 23)];
  const [months, years] = [expand(month, 1, 12, MONTH_NAMES), expand(year, 1970, 2199)];
  const dayMatches = readDays(day, weekday);
  const times = [...Array(DAY).keys()].filter((time) => hours.has(Math.floor(time / HOUR)) && minutes.has(time % HOUR));

  /** The wall-clock firings on the days that `[from, to)` touches, in order. */
  return function wallFirings(from, to) {
    const firings = [];
    for (let midnight = from - (from % DAY); midnight < to; midnight += DAY) {
      const date = dateOf(midnight);
      if (!years.has(date.getUTCFullYear()) || !months.has(date.getUTCMonth() + 1) || !dayMatches(date)) continue;
      for (const time of times) firings.push(midnight + time);
    }
    return firings;
  };
}

export const unixCron = (text) => parse(text, unixDays);
export const awsCron = (text) =>
  parse(text, (day, weekday) => (day === "?" ? awsDayOfWeek(weekday) : awsDayOfMonth(day)));

/** The instants in `[from, to)` at which a cron fires. `place` maps a wall-clock firing to none, one or two. */
export function firings(cron, from, to, place) {
  return cron(from - DAY, to + DAY)
    .flatMap(place)
    .filter((instant) => instant >= from && instant < to)
    .sort((a, b) => a - b);
}

/** Ever wider searches, the last of which is long enough for 29 February. */
export const SEARCH_SPANS = [1, 8, 64, 400, 3000].map((days) => days * DAY);

/** The first firing at or after `from`, or Infinity. */
export function firstFiring(cron, from, place) {
  for (const span of SEARCH_SPANS) {
    const [first] = firings(cron, from, from + span, place);
    if (first !== undefined) return first;
  }
  return Infinity;
}
