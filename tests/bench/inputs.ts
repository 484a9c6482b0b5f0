// Each maker takes a number and gives a different document, so that no call repeats the one before it.
import {
  awsAction,
  basetenEnvironment,
  cronTrigger,
  daily,
  gceAutoscaler,
  gceSchedule,
  hourly,
  oneTime,
  rows,
  scalableTarget,
  scaledObject,
  WORKDAYS,
} from "../package/support/documents.js";

export const TIMEZONE = "Europe/Berlin";

const VARIANTS = 64;
const sequence = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Moments from April to August. No clock changes within 30 days of them, where the peers each go their own way. */
const momentOf = (n) => new Date(Date.UTC(2027, 3, 6 + 2 * n, (7 * n) % 24, (13 * n) % 60)).toISOString();

export function variantsOf(make) {
  return sequence(VARIANTS, (n) => ({ document: make(n), options: { as_of: momentOf(n) } }));
}

const project = (...pairs) => ({ timezone: TIMEZONE, max_scale: 10, scale_schedule: rows(...pairs) });

export const officeRows = (n) =>
  project([`${n % 60} ${7 + (n % 3)} * * 1-5`, 1 + (n % 9)], [`${(7 * n) % 60} ${17 + (n % 4)} * * 1-5`, 0]);

export const mixedRows = (n) =>
  project(
    [`${n % 60} 6 * * 1-5`, 1],
    [`${n % 30} 9 * * 1-5`, 4 + (n % 3)],
    ["0 12 * * 1-5", 2],
    ["30 13 * * 1-5", 5],
    [`${(7 * n) % 60} 18 * * *`, 1],
    ["0 22 * * *", 0],
    [`0 ${9 + (n % 3)} * * 0,6`, 2],
    ["0 4 1,15 * *", 6],
    ["0 15,20 * * 5", 7],
    [`0 10 ${1 + (n % 28)} 11 *`, 10],
  );

export const rowsEvery = (minutes) => (n) => {
  const first = n % Math.floor(minutes / 2);
  const second = first + Math.floor(minutes / 2);
  return project([`${first}-59/${minutes} * * * *`, 1 + (n % 9)], [`${second}-59/${minutes} * * * *`, 0]);
};

export const yearlyRows = (n) =>
  project([`0 ${n % 24} ${1 + (n % 28)} 5 *`, 1 + (n % 9)], [`0 ${(5 * n) % 24} ${1 + (n % 28)} 7 *`, 0]);

/** Every row fires in every minute. */
export const everyMinuteRows = (n) => project(...sequence(10, (row) => ["* * * * *", (row + n) % 11]));

/** The rows take turns, so that the count changes in every minute. */
export const alternatingRows = (n) => project(...sequence(10, (row) => [`${row}-59/10 * * * *`, (row + n) % 11]));

export function tenBasetenSchedules(n) {
  const saturday = (hour) => new Date(Date.UTC(2027, 3, 17 + 7 * Math.floor((2 * n) / 7), hour)).toISOString();
  return basetenEnvironment(TIMEZONE, [
    ...sequence(7, (index) => daily(`Shift ${index}`, WORKDAYS, `${3 * index}:${n % 30}`, `${3 * index + 2}:30`)),
    hourly("Sunday spikes", ["SUNDAY"], n % 30, 45),
    oneTime("Launch", saturday(6), saturday(9)),
    oneTime("Encore", saturday(12), saturday(15)),
  ]);
}

export const kedaTriggers = (n) =>
  scaledObject([
    cronTrigger(TIMEZONE, `${n % 60} 8 * * 1-5`, "0 18 * * 1-5", 2),
    cronTrigger("America/New_York", "0 9 * * 1-5", `${n % 60} 17 * * 1-5`, 5),
  ]);

const spreadOverTheDay = (index, n) => `${(17 * index + n) % 60} ${index % 24}`;

export const awsActions = (n) =>
  scalableTarget(
    sequence(200, (index) => {
      const days = ["* * ?", "? * MON-FRI", `? * ${1 + (index % 7)}`, "L * ?", "? * 2#1"][index % 5];
      return awsAction(`cron(${spreadOverTheDay(index, n)} ${days} *)`, (index + n) % 10, { Timezone: TIMEZONE });
    }),
  );

export function gceSchedules(n) {
  const schedules = sequence(128, (index) => {
    const cron = `${spreadOverTheDay(index, n)} ${["* * *", "* * Mon-Fri", "1,15 * *"][index % 3]}`;
    return [`schedule-${index}`, gceSchedule(cron, 600 * (1 + (index % 12)), (index + n) % 10, { timeZone: TIMEZONE })];
  });
  return gceAutoscaler(Object.fromEntries(schedules));
}
