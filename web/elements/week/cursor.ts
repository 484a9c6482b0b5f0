import type { Calendar } from "warmplan";
import type { Point } from "./drawing.js";

/** A block of the week, by its indexes. */
export interface Cursor {
  day: number;
  block: number;
}

/** The block under a point. In a skipped hour, the one after the jump. */
export function cursorAt(calendar: Calendar, { day, minute }: Point): Cursor {
  const blocks = calendar.days[day]?.blocks ?? [];
  const block = blocks.findIndex((candidate) => minute < candidate.to_minute);
  return { day, block: block < 0 ? blocks.length - 1 : block };
}

/** Where a key takes the cursor, or undefined for a key that does not move it. */
export function moveCursor(calendar: Calendar, cursor: Cursor, key: string): Cursor | undefined {
  const { day, block } = cursor;
  const lastOf = (index: number) => (calendar.days[index]?.blocks.length ?? 0) - 1;
  const here = calendar.days[day]?.blocks[block];
  const minute = here ? (here.from_minute + here.to_minute) / 2 : 0;
  switch (key) {
    case "ArrowRight":
      if (block < lastOf(day)) return { day, block: block + 1 };
      return day < 6 ? { day: day + 1, block: 0 } : cursor;
    case "ArrowLeft":
      if (block > 0) return { day, block: block - 1 };
      return day > 0 ? { day: day - 1, block: lastOf(day - 1) } : cursor;
    case "ArrowDown":
      return cursorAt(calendar, { day: Math.min(6, day + 1), minute });
    case "ArrowUp":
      return cursorAt(calendar, { day: Math.max(0, day - 1), minute });
    case "Home":
      return { day, block: 0 };
    case "End":
      return { day, block: lastOf(day) };
    default:
      return undefined;
  }
}
