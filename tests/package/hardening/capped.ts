import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { ROOT } from "../installed/install.js";

/** Far above what a refusal needs, and far below what reading such input in full would. */
export const CAP = { nodeFlags: ["--max-old-space-size=256"], timeout: 30_000 };

/** Runs a module that has `warmplan` and `findSchedules` in a process of its own, and gives the JSON that it prints. */
export function underCap(source, { nodeFlags, timeout } = CAP) {
  const setUp = 'import { load } from "warmplan"; import { findSchedules } from "warmplan/files";';
  const script = `${setUp} const warmplan = await load(); ${source}`;
  const args = [...nodeFlags, "--input-type=module", "--eval", script];
  const { status, signal, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    timeout,
    encoding: "utf8",
  });
  assert.deepEqual({ status, signal, stderr }, { status: 0, signal: null, stderr: "" });
  return JSON.parse(stdout);
}
