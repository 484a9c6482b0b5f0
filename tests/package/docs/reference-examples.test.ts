import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { load } from "warmplan";
import { ROOT } from "../installed/install.js";
import { codeBlocks } from "./code-blocks.js";
import { codeSpans, REFERENCE_PAGES, tableRows } from "./reference-pages.js";

const warmplan = await load();
const IMPORT = /^import .*\n/gm;

/** One module for a page. Each example is nested in the one before, so it can use its names or declare them again. */
function scriptOf(examples) {
  const imports = new Set(examples.flatMap((code) => code.match(IMPORT) ?? []));
  const bodies = examples.map((code) => `{\n${code.replace(IMPORT, "")}`);
  return [...imports, ...bodies, "}".repeat(bodies.length)].join("");
}

/** The comments on and directly below each `console.log` line, or else the `text` block that follows. */
function shownOutput(example, next) {
  const logs = [...example.matchAll(/console\.log\(.*?\);((?: +\/\/ .*)?(?:\n *\/\/ .*)*)$/gm)];
  const comments = logs.flatMap(([, comment]) => comment.split("\n").filter(Boolean));
  if (comments.length > 0) return comments.map((comment) => comment.replace(/^ *\/\/ /, ""));
  return next?.language === "text" ? next.code.trimEnd().split("\n") : [];
}

for (const page of ["../README.md", ...REFERENCE_PAGES]) {
  test(`${page}: the examples print what the page shows`, () => {
    const blocks = codeBlocks(page);
    const examples = blocks.filter(({ language }) => language === "js");
    const shown = examples.flatMap((block) => shownOutput(block.code, blocks[blocks.indexOf(block) + 1]));
    assert.notEqual(shown.length, 0, "The page shows no output.");

    const input = scriptOf(examples.map(({ code }) => code));
    const run = spawnSync(process.execPath, ["--input-type=module"], { cwd: ROOT, env: {}, input, encoding: "utf8" });
    assert.equal(run.stderr, "");
    assert.deepEqual(run.stdout.trimEnd().split("\n"), shown);
  });
}

for (const [fault, ...cells] of tableRows("cron.md", "What is refused")) {
  test(`cron.md refuses: ${fault}`, () => {
    const [format, cron, suggestion] = codeSpans(cells.join());
    const [problem] = warmplan.describe(cron, { format }).errors.$;
    assert.deepEqual([problem.code, problem.suggestion], ["invalid_cron", suggestion]);
  });
}

for (const [spelling, ...cells] of tableRows("cron.md", "Portable spellings")) {
  test(`cron.md warns of: ${spelling}`, () => {
    const [cron, suggestion] = codeSpans(cells.join());
    const [problem] = warmplan.describe(cron).warnings.$;
    assert.deepEqual([problem.code, problem.suggestion], ["nonportable_cron", suggestion]);
  });
}

test("cron.md: the five spellings of weekdays at 09:00 mean the same", () => {
  const [[, ...crons]] = tableRows("cron.md", "How they differ");
  const formats = ["timed-warmer", "keda", "aws", "aws", "gce"];
  const readings = codeSpans(crons.join()).map((cron, i) => warmplan.describe(cron, { format: formats[i] }).text);
  assert.deepEqual(readings, Array(5).fill("At 09:00, Monday to Friday"));
});
