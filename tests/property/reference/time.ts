// The references count whole minutes since 1970. An "instant" is elapsed time, and a "wall" is a clock's reading.
// Offsets come from the host's Intl data, so nothing here depends on the module's zone table.

export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK_MINUTES = 7 * DAY;

export const minuteOf = (time) => (typeof time === "number" ? time / 60 : Date.parse(time) / 60_000);
export const dateOf = (minute) => new Date(minute * 60_000);
export const wallText = (wall) => dateOf(wall).toISOString().slice(0, 19);
export const utcText = (instant) => `${wallText(instant)}Z`;
export const startOfYear = (year) => Date.UTC(year, 0, 1) / 60_000;

/** Minutes since Monday 00:00. 1970 began on a Thursday. */
export const minuteOfWeek = (wall) => (wall + 3 * DAY) % WEEK_MINUTES;

export function clockText(minutes) {
  return [Math.floor(minutes / HOUR), minutes % HOUR].map((part) => String(part).padStart(2, "0")).join(":");
}

class Zone {
  #format;
  #midnightOffsets = new Map();
  #offsetsOnJumpDays = new Map();

  constructor(name) {
    this.#format = new Intl.DateTimeFormat("en", { timeZone: name, timeZoneName: "longOffset" });
  }

  #ask(cache, instant) {
    if (!cache.has(instant)) {
      const [, sign = "+", hours = 0, minutes = 0] =
        /GMT(?:([+-])(\d\d):(\d\d))?/.exec(this.#format.format(dateOf(instant))) ?? [];
      cache.set(instant, (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes)));
    }
    return cache.get(instant);
  }

  /** Intl is slow, so it is asked for each minute only on a day whose two ends differ. */
  offset(instant) {
    const midnight = instant - (instant % DAY);
    const first = this.#ask(this.#midnightOffsets, midnight);
    const steady = first === this.#ask(this.#midnightOffsets, midnight + DAY);
    return steady ? first : this.#ask(this.#offsetsOnJumpDays, instant);
  }

  wall(instant) {
    return instant + this.offset(instant);
  }

  /** When the clock shows `wall`: never if it is skipped, and twice if it is repeated. */
  instants(wall) {
    const [before, after] = [wall - this.offset(wall - DAY), wall - this.offset(wall + DAY)];
    return before === after ? [before] : [before, after].filter((instant) => this.wall(instant) === wall);
  }

  /** The first instant at which the clock shows `wall` or later. */
  reaches(wall) {
    return this.instants(wall)[0] ?? this.reaches(wall + 1);
  }

  jumps(from, to) {
    const found = [];
    for (let day = from; day < to; day += DAY) {
      const end = Math.min(day + DAY, to);
      if (this.offset(day - 1) === this.offset(end - 1)) continue;
      for (let at = day; at < end; at++) {
        const shift = this.offset(at) - this.offset(at - 1);
        if (shift !== 0) found.push({ at, shift });
      }
    }
    return found;
  }

  text(instant) {
    const offset = this.offset(instant);
    return `${wallText(instant + offset)}${offset < 0 ? "-" : "+"}${clockText(Math.abs(offset))}`;
  }
}

const zones = new Map();

export function zoneNamed(name = "UTC") {
  if (!zones.has(name)) zones.set(name, new Zone(name));
  return zones.get(name);
}

/** `valueAt` for each minute of `[from, to)`. */
export function eachMinute(from, to, valueAt) {
  const values = new Array(to - from);
  for (let minute = from; minute < to; minute++) values[minute - from] = valueAt(minute);
  return values;
}
