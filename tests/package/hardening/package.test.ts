import assert from "node:assert/strict";
import { test } from "node:test";
import { underCap } from "./capped.js";

const ROW = '{ cron: "0 9 * * *", min_scale: 1 }';

/** The source of each input, and the refusal that it gets. */
const HOSTILE = {
  "a 100 MB text": ['\'{"min_scale": 1, "x": "\'.padEnd(100e6, "x")', "$ too_large"],
  "an object that holds a 100 MB text": ['{ min_scale: 1, x: "x".repeat(100e6) }', "$ too_large"],
  "100,000 nested arrays as text": ['"[".repeat(1e5) + "]".repeat(1e5)', "$ too_large"],
  "100,000 nested arrays": ["{ min_scale: Array(1e5).fill().reduce((inner) => [inner], []) }", "$ too_large"],
  "a billion values that share nine arrays": [
    "{ min_scale: Array(9).fill().reduce((inner) => Array(10).fill(inner), 1) }",
    "$ too_large",
  ],
  "50,000 rows": [`{ scale_schedule: Array(50_000).fill(${ROW}) }`, "$ too_large"],
  "20,000 rows, which fit in 1 MiB": [`{ scale_schedule: Array(20_000).fill(${ROW}) }`, "scale_schedule too_many"],
  "a cyclic object": [
    "((loop) => Object.assign(loop, { loop }))({ min_scale: 1 })",
    /wrong_type|too_large|invalid_json/,
  ],
  NaN: ["{ min_scale: NaN }", "min_scale wrong_type"],
  BigInt: ["{ min_scale: 1n }", "min_scale wrong_type"],
  "1e308": ["{ min_scale: 1e308 }", "min_scale out_of_range"],
  "a lone surrogate": ['{ min_scale: 1, timezone: "\\ud800" }', /^\S+ \w+$/],
};

for (const [name, [input, expected]] of Object.entries(HOSTILE)) {
  test(`${name}: every call refuses it, and the module stays usable`, () => {
    const { results, now, megabytes } = underCap(`
      const input = ${input};
      const results = ["validate", "preview", "segments", "calendar", "review", "admit"].map((call) => warmplan[call](input));
      const { now } = warmplan.preview({ min_scale: 2 });
      console.log(JSON.stringify({ results, now, megabytes: process.resourceUsage().maxRSS / 1024 }));`);
    for (const { ok, errors } of results) {
      const [[key, [{ code, message }]]] = Object.entries(errors);
      assert.equal(ok, false);
      if (typeof expected === "string") assert.equal(`${key} ${code}`, expected);
      else assert.match(`${key} ${code}`, expected);
      assert.ok(message.length > 10 && message.length < 400, message);
    }
    assert.equal(now, 2);
    assert.ok(megabytes < 400, `${megabytes} MB`);
  });
}

test("memory is flat over a million calls, good and bad", () => {
  const source = `
    const inUse = () => (gc(), process.memoryUsage());
    const mix = (count) => {
      for (let i = 0; i < count; i++) {
        const document = { timezone: "Europe/Berlin", scale_schedule: [{ cron: (i % 70) + " 9 * * 1-5", min_scale: i % 11 }] };
        if (i % 1000 === 0) warmplan.review(document);
        else if (i % 100 === 1) warmplan.validate("{ broken " + i);
        else if (i % 10 === 2) warmplan.preview(document);
        else warmplan.validate(document);
      }
    };
    mix(50_000);
    const before = inUse();
    mix(1_000_000);
    const after = inUse();
    console.log(JSON.stringify({ heap: after.heapUsed - before.heapUsed, wasm: after.external - before.external }));`;
  // The WebAssembly memory counts as external. It starts small, so a leak of a few bytes a call would make it grow.
  const { heap, wasm } = underCap(source, { nodeFlags: ["--max-old-space-size=64", "--expose-gc"], timeout: 600_000 });
  assert.ok(heap < 1e6 && wasm < 1e5, `the heap grew by ${heap} bytes, and the WebAssembly memory by ${wasm}`);
});
