import { MINUTES_IN_DAY, minuteText, readClock, WEEKDAYS } from "../shared/dates.js";
import type { WeeklyWindow } from "../shared/events.js";
import type { Span } from "./day-track.js";

/** A place on the week: Monday is day 0. */
export interface Point {
  day: number;
  minute: number;
}

/** The window between two corners of a drag, or undefined while it has no length. */
export function windowBetween(a: Point, b: Point, snapMinutes: number): WeeklyWindow | undefined {
  const snap = (minute: number) => Math.round(minute / snapMinutes) * snapMinutes;
  const [start, end] = [snap(Math.min(a.minute, b.minute)), snap(Math.max(a.minute, b.minute))];
  if (start === end || Math.abs(a.minute - b.minute) < snapMinutes / 2) return undefined;
  const days = WEEKDAYS.slice(Math.min(a.day, b.day), Math.max(a.day, b.day) + 1);
  return { days, start: minuteText(start), end: minuteText(end) };
}

/** Where to outline a window on one day: its own part, and what the day before carries over midnight. */
export function outlineOn(day: number, window: WeeklyWindow): Span[] {
  const [from, to] = [window.start, window.end].map((text) => {
    const clock = readClock(text);
    return clock && Math.min(MINUTES_IN_DAY, clock.hour * 60 + clock.minute);
  });
  if (from === undefined || to === undefined) return [];
  const startsOn = (index: number) => window.days.some((name) => name === WEEKDAYS.at(index));
  const spans: Span[] = [];
  if (startsOn(day)) spans.push({ from, to: to > from ? to : MINUTES_IN_DAY });
  if (startsOn(day - 1) && to <= from && to > 0) spans.push({ from: 0, to });
  return spans;
}
