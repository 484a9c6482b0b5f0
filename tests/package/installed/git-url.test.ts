import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { installConsumers, ROOT, run } from "./install.js";

// npm clones the last commit and runs `prepare` there, which compiles the core.
test("it installs from a git URL", async () => {
  const apps = await installConsumers(`git+${pathToFileURL(ROOT)}`, { tools: false });
  assert.equal((await run(join(apps, "node-esm"), process.execPath, "main.mjs")).stdout, "594 USD\n");
});
