// Usage: check.ts COMPILED_ZONES. Checks the built package's offsets against zdump, for every zone from 2000 through 2099.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { load } from "warmplan";

const FIRST = Date.UTC(2000, 0, 1);
const END = Date.UTC(2100, 0, 1);
// Between changes too, so that a change which only our table has would show.
const PROBE_EVERY = 97 * 86_400_000;

const [compiled = ""] = process.argv.slice(2);
const warmplan = await load();

/** `+0530` or `-03`, in milliseconds. */
function offsetOf(text: string): number {
  const [, sign, hours, minutes] = /^([+-])(\d\d):?(\d\d)?$/.exec(text) ?? assert.fail(`not an offset: ${text}`);
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes ?? 0)) * 60_000;
}

/** From `zdump -i`, whose lines hold the local date and time just after a change, and the new offset. */
function changesOf(zone: string): { at: number; offset: number }[] {
  const output = execFileSync("zdump", ["-i", "-c", "2000,2100", join(compiled, zone)], { encoding: "utf8" });
  return output
    .split("\n")
    .filter((line) => line.includes("\t"))
    .map((line) => {
      const [date, time = "", offsetText = ""] = line.split("\t");
      const offset = offsetOf(offsetText);
      return { at: date === "-" ? FIRST : Date.parse(`${date}T${`${time}:00:00`.slice(0, 8)}Z`) - offset, offset };
    });
}

let probes = 0;
for (const timezone of warmplan.timezones()) {
  const changes = changesOf(timezone);
  for (const [index, { at, offset }] of changes.entries()) {
    const end = changes[index + 1]?.at ?? END;
    for (let time = at; time < end + PROBE_EVERY; time += PROBE_EVERY, probes++) {
      const probe = new Date(Math.min(time, end - 1000));
      const reading = warmplan.clock(probe, { timezone });
      assert.equal(
        reading.ok && offsetOf(reading.local.slice(-6)) + 0,
        offset + 0,
        `${timezone} at ${probe.toISOString()}`,
      );
    }
  }
}
console.log(`${warmplan.timezones().length} zones agree with zdump at ${probes} instants`);
