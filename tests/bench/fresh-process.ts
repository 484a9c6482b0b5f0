import { execFileSync } from "node:child_process";

/** Runs an async function in a new Node with nothing loaded. It gets the package's URL and `input`, and returns JSON. */
export function inFreshProcess(script, input) {
  const call = `(${script})(${JSON.stringify(import.meta.resolve("warmplan"))}, ${JSON.stringify(input)})`;
  const source = `console.log(JSON.stringify(await ${call}))`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", source], { encoding: "utf8" }));
}
