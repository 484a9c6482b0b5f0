import type { Core } from "#wasm-glue";

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const EMPTY_DAY = Array.from({ length: 24 }, () => 0);

/** Makes calls of the core, with each argument as JSON text. */
export class Exchange {
  // Views of the core's memory. They turn empty when it grows.
  private room: Uint8Array = new Uint8Array();
  private grid: Int32Array = new Int32Array();

  constructor(private readonly core: Core) {}

  call(name: string, first: string, second: string, options: string) {
    // A UTF-16 unit takes at most three bytes.
    const bytes = 3 * (name.length + first.length + second.length + options.length);
    if (this.room.length < bytes) this.room = this.core.roomForArguments(bytes);
    const nameEnd = this.write(name, 0);
    const firstEnd = this.write(first, nameEnd);
    const secondEnd = this.write(second, firstEnd);
    const answer = this.core.call(nameEnd, firstEnd, secondEnd, this.write(options, secondEnd), Date.now() / 1000);
    const result = JSON.parse(decoder.decode(answer));
    // The grid comes as numbers: writing and parsing its 168 cells would be a fifth of a small preview.
    if (result.timeline === null) result.timeline = this.days();
    return result;
  }

  private write(text: string, at: number): number {
    return text === "" ? at : at + encoder.encodeInto(text, at === 0 ? this.room : this.room.subarray(at)).written;
  }

  private days(): number[][] {
    if (this.grid.length === 0) this.grid = this.core.grid();
    const { grid } = this;
    const week: number[][] = [];
    for (let day = 0; day < 7; day++) {
      const hours = EMPTY_DAY.slice();
      for (let hour = 0; hour < 24; hour++) hours[hour] = grid[day * 24 + hour] ?? 0;
      week.push(hours);
    }
    return week;
  }
}
