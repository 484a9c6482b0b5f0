import { DAY_NAMES, MONTH_NAMES } from "../reference/cron.js";
import { dateOf } from "../reference/time.js";
import { nearFocus } from "./scene.js";

/** A list of numbers, names, ranges and steps. */
function randomField(random, low, high, { names = [], wraps = false } = {}) {
  const spell = (value) => {
    const name = random.chance(0.3) ? names[value - low] : undefined;
    return name ? random.pick([name, name.toLowerCase()]) : value;
  };
  const item = () => {
    const first = random.int(low, high);
    const last = random.int(Math.min(first + 1, high), high);
    const step = random.int(1, Math.ceil(high / 2));
    return random.oneOf(
      () => spell(first),
      () => spell(first),
      () => (wraps && random.chance(0.3) ? `${spell(last)}-${spell(first)}` : `${spell(first)}-${spell(last)}`),
      () => random.pick([`${first}-${last}/${step}`, `*/${step}`, `${first}/${step}`]),
    );
  };
  return random.list(1, random.pick([1, 1, 3]), item).join(",");
}

/** The minute and hour fields. Without `dense`, they fire at most twice a day. */
function randomTimes(random, scene, dense) {
  const near = dateOf(nearFocus(random, scene));
  const minute = random.pick([near.getUTCMinutes(), near.getUTCMinutes(), 0, random.int(0, 59)]);
  const hour = random.pick([near.getUTCHours(), near.getUTCHours(), random.int(0, 23), `${random.int(0, 11)}/12`]);
  if (!dense || random.chance(0.7)) return `${minute} ${hour}`;
  return `${random.pick([minute, randomField(random, 0, 59)])} ${random.pick([hour, "*", randomField(random, 0, 23)])}`;
}

const randomMonths = (random) => (random.chance(0.8) ? "*" : randomField(random, 1, 12, { names: MONTH_NAMES }));

function randomUnixDays(random, scene, { sunday7, questionMark, starSteps }) {
  const near = dateOf(scene.focus);
  const any = () => (questionMark && random.chance(0.1) ? "?" : "*");
  const field = (...range) => {
    const text = randomField(random, ...range);
    return starSteps ? text : text.replaceAll("*", range[0]);
  };
  const weekdays = () =>
    random.pick([
      "1-5",
      near.getUTCDay(),
      field(0, 6, { names: DAY_NAMES }),
      sunday7 ? random.pick(["7", "5-7", "6,7"]) : "0,6",
    ]);
  return random.oneOf(
    () => `${any()} * ${any()}`,
    () => `${any()} * ${any()}`,
    () => `${any()} * ${weekdays()}`,
    () => `${any()} ${randomMonths(random)} ${weekdays()}`,
    () => `${field(1, 31)} ${randomMonths(random)} ${random.pick([any(), weekdays()])}`,
    () => random.pick([`${near.getUTCDate()} ${near.getUTCMonth() + 1} *`, "29 2 *", "31 * *", "30 2 *"]),
  );
}

/** A five-field cron. The flags turn off what a dialect refuses or leaves undefined. */
export function randomUnixCron(random, scene, dialect = {}) {
  const flags = { sunday7: true, questionMark: true, starSteps: true, dense: true, ...dialect };
  return `${randomTimes(random, scene, flags.dense)} ${randomUnixDays(random, scene, flags)}`;
}

export function randomYears(random, scene) {
  const year = dateOf(scene.focus).getUTCFullYear();
  return random.pick([year, year - 1, year + 1, `${year - 2}-${year}`, `${year},${year + 2}`]);
}

export function randomAwsCron(random, scene, { dense }) {
  const weekday = random.int(1, 7);
  const weekdays = randomField(random, 1, 7, { names: DAY_NAMES, wraps: true });
  const [day, dayOfWeek] = random.oneOf(
    () => ["*", "?"],
    () => ["?", random.pick(["*", "MON-FRI", weekdays])],
    () => ["?", random.pick([weekdays, `${weekday}L`, `${weekday}#${random.int(1, 5)}`])],
    () => [random.pick([randomField(random, 1, 31), "L", "1W", `${random.int(2, 28)}W`]), "?"],
  );
  const year = random.pick([" *", " *", " *", "", ` ${randomYears(random, scene)}`]);
  return `cron(${randomTimes(random, scene, dense)} ${day} ${randomMonths(random)} ${dayOfWeek}${year})`;
}
