import type { Calendar, CalendarDay, Preview } from "warmplan";
import { DAYS } from "./figures.js";
import type { Paint, Style } from "./terminal.js";

const SHADES: Style[] = ["low", "middle", "high"];
const MOST_CHANGES_LISTED = 6;

/** A row of hours for each day. Counts are written out, so it reads the same without colour. */
export function weekGrid({ timeline }: Preview, { now }: Calendar, paint: Paint): string[] {
  const highest = Math.max(...timeline.flat());
  const width = Math.max(String(highest).length, 2) + 1;
  const hours = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, "0").padStart(width));
  const rows = timeline.map((counts, day) => {
    const cells = counts.map((count, hour) => {
      const isNow = now?.day === day && Math.floor(now.minute / 60) === hour;
      const shade = SHADES[Math.ceil((count / highest) * SHADES.length) - 1] ?? "dim";
      return paint(isNow ? "now" : shade, String(count || "·").padStart(width));
    });
    return `${DAYS[day]} ${cells.join("")}`;
  });
  return [`    ${paint("dim", hours.join(""))}`, ...rows];
}

/** The grid rounds to hours. This gives the minutes, with days that are alike on one line. */
export function dayChanges({ days }: Calendar): string[] {
  const runs: { first: number; last: number; text: string }[] = [];
  for (const [index, text] of days.map(changesOn).entries()) {
    const run = runs.at(-1);
    if (run?.text === text) run.last = index;
    else runs.push({ first: index, last: index, text });
  }
  return runs.map(
    ({ first, last, text }) => (first === last ? `${DAYS[first]}` : `${DAYS[first]}–${DAYS[last]}`).padEnd(9) + text,
  );
}

function changesOn({ blocks }: CalendarDay): string {
  const changes = blocks.filter((block, index) => block.min !== blocks[index - 1]?.min);
  if (changes.length === 1) return `${changes[0]?.min} all day`;
  const listed = changes
    .slice(0, MOST_CHANGES_LISTED)
    .map(({ min, from_minute }) => `${min} from ${clock(from_minute)}`);
  const more = changes.length - listed.length;
  return listed.join(", ") + (more > 0 ? `, and ${more} more` : "");
}

function clock(minute: number): string {
  return [minute / 60, minute % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
