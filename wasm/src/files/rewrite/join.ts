import type { Span } from "../places.js";
import type { Slot } from "./layout.js";

/** The new text of an entry or item, and the index of the slot that it came from. */
export interface Piece {
  text: string;
  from: number | undefined;
}

/** What lies before each slot, and after the last. */
export function gapsAround(text: string, [start, end]: Span, slots: Slot[]): string[] {
  const ends = [start, ...slots.map(({ span }) => span[1])];
  return ends.map((from, index) => text.slice(from, slots[index]?.span[0] ?? end));
}

/** The comments above an item move and go with it. Template lines stay where they are, so that they still pair up. */
export function joinBlock(pieces: Piece[], gaps: string[], newLine: string): string {
  const leads = [newLine + gaps[0], ...gaps.slice(1, -1)];
  const fixed = leads.some((lead) => lead.includes("{{"));
  let placed = 0;
  const leadsThrough = (index: number) => {
    const due = leads.slice(placed, index + 1);
    placed = Math.max(placed, index + 1);
    return due.map((lead) => lead.trimEnd()).join("");
  };
  const lines = pieces.map(({ text, from }) => {
    if (from === undefined) return newLine + text;
    return (fixed ? leadsThrough(from) + newLine : leads[from]) + text;
  });
  return (lines.join("") + (fixed ? leadsThrough(leads.length) : "")).trimStart();
}

/** Inside brackets, the separators keep their places. */
export function joinFlow(pieces: Piece[], gaps: string[], separator: string): string {
  const between = gaps.slice(1, -1);
  const items = pieces.map(({ text }, index) => (index === 0 ? gaps[0] : (between[index - 1] ?? separator)) + text);
  return items.join("") + gaps.at(-1);
}
