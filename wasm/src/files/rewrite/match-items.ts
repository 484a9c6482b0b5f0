import type { JsonValue } from "../../types/documents.js";
import { isObject, sameValue, valueAt } from "../values.js";

/** For each wanted item, the index of the old one that it is or was edited from, so that comments follow their rows. */
export function matchItems(old: JsonValue[], wanted: JsonValue[]): (number | undefined)[] {
  const free = new Set(old.keys());
  const take = (index: number | undefined) => (index !== undefined && free.delete(index) ? index : undefined);
  const inPlace = wanted.map((item, index) => (sameValue(item, old[index]) ? take(index) : undefined));
  const moved = wanted.map((item, index) => inPlace[index] ?? take([...free].find((at) => sameValue(item, old[at]))));
  let missing = moved.filter((index) => index === undefined).length;
  return wanted.map((item, index) => {
    if (moved[index] !== undefined) return moved[index];
    const [closest] = [...free].sort((a, b) => likeness(item, old[b]) - likeness(item, old[a]));
    // With more items than places, one that resembles nothing is new, and leaves the places to those that were edited.
    const isNew = missing-- > free.size && likeness(item, old[closest ?? -1]) === 0;
    return isNew ? undefined : take(closest);
  });
}

/** How many values two items share. */
function likeness(a: JsonValue | undefined, b: JsonValue | undefined): number {
  if (!isObject(a)) return sameValue(a, b) ? 1 : 0;
  return Object.entries(a).reduce((sum, [key, value]) => sum + likeness(value, valueAt(b, key)), 0);
}
