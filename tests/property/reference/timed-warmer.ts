import { SEARCH_SPANS, unixCron } from "./cron.js";
import { DAY, eachMinute, zoneNamed } from "./time.js";

/** For each wall-clock minute in which a row fires, the row that wins it. */
function winners(rows, from, to) {
  const byMinute = new Map();
  for (const row of rows) {
    for (const wall of row.cron(from, to)) {
      if (!byMinute.has(wall) || row.count > byMinute.get(wall).count) byMinute.set(wall, row);
    }
  }
  return byMinute;
}

function lastWinnerBefore(rows, wall) {
  for (const span of SEARCH_SPANS) {
    const earlier = [...winners(rows, wall - span, wall)].filter(([minute]) => minute < wall);
    if (earlier.length > 0) return earlier.reduce((a, b) => (b[0] > a[0] ? b : a))[1];
  }
  return undefined;
}

export function timedWarmerReference(document) {
  const zone = zoneNamed(document.timezone);
  const floor = document.scale_to_zero === false ? 1 : 0;
  const max = document.max_scale == null ? null : Number(document.max_scale);
  const level = (count, source) => ({ min: Math.max(count, floor), max, source });
  const rows = (document.scale_schedule ?? []).map(({ cron, min_scale }, index) => ({
    cron: unixCron(cron),
    count: Number(min_scale),
    level: level(Number(min_scale), `scale_schedule.${index}`),
  }));
  const fallback = level(rows.length > 0 ? 0 : Number(document.min_scale ?? 0), null);

  function play(from, to) {
    const [first, last] = [from - DAY, to + DAY];
    const fired = winners(rows, first, last);
    let standing = lastWinnerBefore(rows, first);
    const byWall = eachMinute(first, last, (wall) => {
      standing = fired.get(wall) ?? standing;
      return standing?.level ?? fallback;
    });
    return eachMinute(from, to, (instant) => byWall[zone.wall(instant) - first]);
  }

  return { timezone: document.timezone, peak: Math.max(fallback.min, ...rows.map((row) => row.count)), play };
}
