// The job of `preview` (the value now, the week grid, the hours of 30 days) on three cron libraries.
// Each parses a row once and visits only its firings. None validates, prices or finds the next change.
import { CronExpressionParser } from "cron-parser";
import { parseCronExpression } from "cron-schedule";
import { Cron } from "croner";

const HOUR = 3_600_000;

/** Each gives the last firing before `from`, and a function that steps through the later ones. */
const LIBRARIES = {
  // It knows only the host's zone, which the benchmark sets to the schedule's.
  "cron-schedule"(text, from) {
    const cron = parseCronExpression(text);
    return { last: cron.getPrevDate(new Date(from - 1000)), after: (date) => cron.getNextDate(date) };
  },
  croner(text, from, timezone) {
    const cron = new Cron(text, { timezone });
    return { last: cron.previousRuns(1, new Date(from))[0], after: (date) => cron.nextRun(date) };
  },
  "cron-parser"(text, from, tz) {
    const cron = CronExpressionParser.parse(text, { currentDate: new Date(from), tz });
    return { last: cron.prev(), after: () => cron.next() };
  },
};

function startOfWeek(time) {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() - ((date.getDay() + 6) % 7)).getTime();
}

/** In time order. Of firings in the same minute the largest count comes last, and so wins. */
function firingsOf(open, { scale_schedule, timezone }, from, to) {
  const firings = [];
  for (const { cron, min_scale: count } of scale_schedule) {
    const { last, after } = open(cron, from, timezone);
    for (let date = last; date.getTime() < to; date = after(date)) firings.push({ at: date.getTime(), count });
  }
  return firings.sort((a, b) => a.at - b.at || a.count - b.count);
}

function preview(open, { document, options }) {
  const asOf = Date.parse(options.as_of);
  const [monday, end] = [startOfWeek(asOf), asOf + 720 * HOUR];
  const firings = firingsOf(open, document, monday, end);
  const timeline = Array.from({ length: 7 }, () => new Array(24).fill(0));
  let now = 0;
  let warm = 0;
  for (let index = 0; index < firings.length; index++) {
    const { at, count } = firings[index];
    const until = firings[index + 1]?.at ?? end;
    if (until === at) continue;
    if (at <= asOf) now = count;
    warm += count * Math.max(0, until - Math.max(at, asOf));
    const lastHour = Math.min(168, (until - monday) / HOUR);
    for (let hour = Math.max(0, Math.floor((at - monday) / HOUR)); hour < lastHour; hour++) {
      const day = timeline[Math.floor(hour / 24)];
      day[hour % 24] = Math.max(day[hour % 24], count);
    }
  }
  return { now, timeline, hours: warm / HOUR };
}

export const PEERS = Object.entries(LIBRARIES).map(([name, open]) => ({ name, run: (input) => preview(open, input) }));
