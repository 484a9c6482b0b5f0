import { daily } from "../../package/support/documents.js";
import { coverOf } from "./baseten.js";
import { eachMinute, zoneNamed } from "./time.js";

export function weekReference({ timezone, max = null, week }) {
  const fallback = { min: 0, max, source: null };
  // An entry covers the same minutes as a DAILY window with its days and times.
  const largestFirst = week
    .map(({ days, start, end, min }, index) => ({
      covers: coverOf(daily("", days, start, end), zoneNamed(timezone)),
      level: { min, max, source: `week.${index}` },
    }))
    .sort((a, b) => b.level.min - a.level.min);
  return {
    timezone,
    peak: largestFirst[0]?.level.min ?? 0,
    play: (from, to) => eachMinute(from, to, (at) => largestFirst.find(({ covers }) => covers(at))?.level ?? fallback),
  };
}
