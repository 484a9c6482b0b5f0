import { DAY, HOUR, startOfYear, zoneNamed } from "../reference/time.js";

// The host's zone data may be older than the module's. The two agree on the past, and on the future of these.
const UNCHANGED_ZONES = ["UTC", "Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "Asia/Kathmandu"];
const LAST_SETTLED_YEAR = 2023;

const ZONES = [
  ...UNCHANGED_ZONES,
  "Australia/Lord_Howe", // jumps by half an hour
  "America/Santiago", // skips Sunday's midnight, and repeats Saturday's last hour
  "Africa/Cairo", // skips Friday's midnight
  "America/Havana", // repeats the hour after midnight
  "Asia/Tehran", // jumps on fixed dates, so on any weekday
  "Antarctica/Troll", // jumps by two hours
  "Pacific/Chatham", // jumps at 02:45
  "America/St_Johns",
  "Africa/Casablanca",
  "Europe/Dublin",
  "Europe/Istanbul",
  "Pacific/Kiritimati",
];

/**
 * A zone and a moment, most often shortly before a clock change. `focus` is the wall-clock time of that change, or
 * else of the moment: schedules are drawn towards it, because that is where they go wrong.
 */
export function randomScene(random, { future = true } = {}) {
  const timezone = random.pick(ZONES);
  const zone = zoneNamed(timezone);
  const ahead = future && UNCHANGED_ZONES.includes(timezone) && random.chance(0.5);
  const year = ahead ? random.int(2026, 2090) : random.int(2009, LAST_SETTLED_YEAR);
  const [from, to] = [startOfYear(year), startOfYear(year + 1)];
  const jump = random.chance(0.8) ? random.pick(zone.jumps(from, to)) : undefined;
  const lead = random.pick([random.int(-2 * HOUR, 2 * HOUR), random.int(0, 5 * DAY), random.int(0, 25 * DAY)]);
  const asOf = jump ? jump.at - lead : random.int(from, to);
  const focus = jump ? zone.wall(jump.at - 1) + 1 : zone.wall(asOf - (asOf % HOUR) + DAY);
  const otherZone = () => random.pick(ahead ? UNCHANGED_ZONES : ZONES);
  return { timezone, zone, asOf, focus, otherZone };
}

/** A wall-clock time within two hours of the scene's focus, usually on a quarter of an hour. */
export function nearFocus(random, { focus }) {
  return focus + (random.chance(0.8) ? 15 * random.int(-8, 8) : random.int(-2 * HOUR, 2 * HOUR));
}
