import { ec2Listing, scalableTarget } from "../../package/support/documents.js";
import { firstPassIn } from "../reference/aws.js";
import { firstFiring, unixCron } from "../reference/cron.js";
import { DAY, utcText, wallText, zoneNamed } from "../reference/time.js";
import { randomAwsCron, randomUnixCron } from "./cron.js";
import { nearFocus } from "./scene.js";

/** A minimum, a maximum or both. One alone often passes the standing value of the other. */
function randomBounds(random, minKey, maxKey) {
  const min = random.int(0, 8);
  const both = { [minKey]: min, [maxKey]: min + random.int(0, 6) };
  return random.pick([{ [minKey]: min }, { [minKey]: min }, both, both, { [maxKey]: random.int(0, 12) }]);
}

const randomZone = (random, scene, index) => (index > 0 && random.chance(0.15) ? scene.otherZone() : scene.timezone);

function randomApplicationAction(random, scene, index) {
  const spell = (instant) => (random.chance(0.7) ? utcText(instant) : instant * 60);
  const begins = scene.asOf + random.int(-40 * DAY, 10 * DAY);
  const beginning = { [random.pick(["StartTime", "CreationTime"])]: spell(begins) };
  const ending = random.maybe(0.3, { EndTime: spell(begins + random.int(1, 40) * DAY) });
  const rate = random.pick([`${random.int(20, 200)} minutes`, "1 hour", `${random.int(2, 30)} hours`, "3 days"]);
  const timing = random.oneOf(
    () => ({ Schedule: randomAwsCron(random, scene, { dense: false }) }),
    () => ({ Schedule: randomAwsCron(random, scene, { dense: false }), ...ending }),
    () => ({ Schedule: randomAwsCron(random, scene, { dense: true }), ...beginning, ...ending }),
    () => ({ Schedule: `rate(${rate})`, ...beginning, ...ending }),
    () => ({
      Schedule: `at(${wallText(nearFocus(random, scene) + random.pick([0, 0, -30, 3]) * DAY)})`,
      ...random.maybe(0.3, { CreationTime: spell(begins) }),
    }),
  );
  const ScalableTargetAction = randomBounds(random, "MinCapacity", "MaxCapacity");
  return { ...timing, Timezone: randomZone(random, scene, index), ScalableTargetAction };
}

function randomEc2Action(random, scene, index) {
  const TimeZone = randomZone(random, scene, index);
  const Recurrence = randomUnixCron(random, scene, { dense: false, questionMark: false, starSteps: false });
  const nextRun = firstFiring(unixCron(Recurrence), scene.asOf + 1, firstPassIn(zoneNamed(TimeZone)));
  const begins = scene.asOf + random.int(-40 * DAY, 10 * DAY);
  const timing = random.pick([
    { Recurrence },
    { Recurrence, StartTime: utcText(Number.isFinite(nextRun) ? nextRun : begins) },
    { Recurrence, StartTime: utcText(begins), EndTime: utcText(begins + random.int(1, 60) * DAY) },
    { StartTime: utcText(begins) },
  ]);
  const bounds = randomBounds(random, "MinSize", "MaxSize");
  const desired = { DesiredCapacity: random.int(bounds.MinSize ?? 0, bounds.MaxSize ?? 10) };
  return { ...timing, TimeZone, ...random.pick([bounds, desired, { ...bounds, ...desired }]) };
}

export function randomScalableTarget(random, scene) {
  const actions = random.list(1, 5, (index) => randomApplicationAction(random, scene, index));
  return scalableTarget(actions, random.int(0, 3), random.int(3, 12));
}

export function randomEc2Listing(random, scene) {
  return ec2Listing(random.list(1, 5, (index) => randomEc2Action(random, scene, index)));
}
