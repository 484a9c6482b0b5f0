import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, temporaryFolder } from "../installed/install.js";

export const CLI = join(ROOT, "dist/cli.js");

/** A folder with the fixtures in it, where the command runs. */
export const folder = temporaryFolder();
cpSync(join(ROOT, "tests/package/fixtures"), folder, { recursive: true });

export function saved(name, contents) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
  return name;
}

/** Runs the built command on a Wednesday. `line` is split at spaces. */
export function cli(line, { input = "", env = {}, nodeFlags = [], timeout = undefined } = {}) {
  const args = [...nodeFlags, CLI, "--as-of", "2026-10-21T10:00:00Z", ...line.split(" ").filter(Boolean)];
  const settings = { cwd: folder, input, env, timeout, encoding: "utf8", maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, settings);
  return { status, stdout, stderr };
}

export function cliJson(line, settings = {}) {
  const { status, stdout } = cli(`${line} --json`, settings);
  return { status, ...JSON.parse(stdout) };
}
