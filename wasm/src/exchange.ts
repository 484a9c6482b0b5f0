import type { Core } from "#wasm-glue";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function days(grid: Int32Array): number[][] {
  const week: number[][] = [];
  for (let day = 0; day < 7; day++) {
    const hours = new Array<number>(24);
    for (let hour = 0; hour < 24; hour++) hours[hour] = grid[day * 24 + hour] ?? 0;
    week.push(hours);
  }
  return week;
}

/** Makes one call of the core, with each argument as JSON text. */
export function exchange(core: Core, name: string, first: string, second: string, options: string) {
  // A UTF-16 unit takes at most three bytes.
  const room = core.roomForArguments(3 * (name.length + first.length + second.length + options.length));
  let end = 0;
  const write = (text: string) => {
    if (text !== "") end += encoder.encodeInto(text, room.subarray(end)).written;
    return end;
  };
  const answer = core.call(write(name), write(first), write(second), write(options), Date.now() / 1000);
  const result = JSON.parse(decoder.decode(answer));
  // The grid comes as numbers: writing and parsing its 168 cells would be a fifth of a small preview.
  if (result.timeline === null) result.timeline = days(core.lastGrid());
  return result;
}
