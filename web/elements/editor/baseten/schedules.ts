import type { JsonObject } from "warmplan";
import { readClock, WEEKDAYS } from "../../shared/dates.js";
import type { DrawnWindow } from "../drawing/add-window.js";
import type { Form } from "../form/form.js";
import { assignAt, getAt, listAt, setAt } from "../form/paths.js";
import { layoutOf } from "./layout.js";
import { newSettings } from "./settings.js";

const [WORKDAYS, WEEKEND] = [WEEKDAYS.slice(0, 5), WEEKDAYS.slice(5)];
const STARTERS = [
  { days: WORKDAYS, start: "09:00", end: "17:00" },
  { days: WEEKEND, start: "10:00", end: "16:00" },
  { days: WORKDAYS, start: "20:00", end: "22:00" },
  { days: WORKDAYS, start: "05:00", end: "07:00" },
] as const;

function unusedName(document: JsonObject, name: (count: number) => string): string {
  const taken = listAt(document, layoutOf(document).schedules).map((schedule) => getAt(schedule, ["name"]));
  let count = 1;
  while (taken.includes(name(count))) count++;
  return name(count);
}

function append(document: JsonObject, schedule: object): JsonObject {
  const { schedules } = layoutOf(document);
  return setAt(document, schedules, [...listAt(document, schedules), schedule]);
}

export function withDailySchedule(document: JsonObject, window: DrawnWindow, timezone: string): JsonObject {
  const layout = layoutOf(document);
  const [start, end] = [readClock(window.start), readClock(window.end)];
  const usualMax = Number(getAt(document, [...layout.defaults, "max_replica"])) || 1;
  // Only a first schedule needs the zone written. A request that has some may be leaving the stored zone alone.
  const needsZone = listAt(document, layout.schedules).length === 0 && !getAt(document, layout.timezone);
  return append(needsZone ? setAt(document, layout.timezone, timezone) : document, {
    name: unusedName(document, (count) => `Schedule ${count}`),
    enabled: true,
    cadence: "DAILY",
    weekdays: window.days,
    start_hour: start?.hour,
    start_minute: start?.minute,
    end_hour: end?.hour,
    end_minute: end?.minute,
    autoscaling_settings: newSettings(window.min, Math.max(window.min, usualMax)),
  });
}

/** Starts at a time that the core finds free, where one of the usual ones is. */
export function withNewSchedule({ core, document, options }: Form, timezone: string): JsonObject {
  const adding = (starter: (typeof STARTERS)[number]) => withDailySchedule(document, { ...starter, min: 1 }, timezone);
  return adding(STARTERS.find((starter) => core.validate(adding(starter), options).ok) ?? STARTERS[0]);
}

export function withCopy(document: JsonObject, schedule: JsonObject): JsonObject {
  const name = unusedName(document, (count) => `${schedule.name} copy${count > 1 ? ` ${count}` : ""}`);
  return append(document, assignAt(schedule, [], { id: undefined, name }));
}

export function withoutSchedule(document: JsonObject, index: number): JsonObject {
  const { schedules, deletions } = layoutOf(document);
  const id = getAt(document, [...schedules, index, "id"]);
  const shorter = setAt(document, [...schedules, index], undefined);
  return deletions && id ? setAt(shorter, deletions, [...listAt(document, deletions), id]) : shorter;
}
