#!/usr/bin/env node
import { load } from "warmplan";
import { invocationOf, splitArguments } from "./arguments.js";
import { check, review } from "./commands/check.js";
import type { Command } from "./commands/command.js";
import { compare } from "./commands/compare.js";
import { convert } from "./commands/convert.js";
import { preview } from "./commands/preview.js";
import type { CommandName } from "./flags.js";
import { HELP } from "./help.js";
import { printJson, printText } from "./print.js";
import { Run } from "./run.js";
import { plain } from "./terminal.js";
import { UsageError } from "./usage-error.js";

const COMMANDS: Record<CommandName, Command> = { check, preview, review, compare, convert };

async function main(args: string[]): Promise<number> {
  const { values, positionals } = splitArguments(args);
  if (values.help || positionals[0] === "help") {
    console.log(HELP);
    return 0;
  }
  const warmplan = await load();
  if (values.version) {
    console.log(`warmplan ${warmplan.version} (tzdata ${warmplan.tzdata})`);
    return 0;
  }
  const invocation = invocationOf(values, positionals);
  const { command, strict, json } = invocation;
  const run = new Run(warmplan, invocation);
  const outcome = (await run.readCurrent()) ? await COMMANDS[command](run) : undefined;
  const ok = run.report.count("error") === 0 && !(strict && outcome?.doubtful);
  if (json) printJson(run.report, { ok, ...outcome?.fields });
  else printText(run.report, command === "check" || command === "review" ? process.stdout : process.stderr);
  return ok ? 0 : 1;
}

// `warmplan preview … | head` closes the pipe early, and that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`warmplan: ${plain(error.message)}\nRun "warmplan --help" for the commands and flags.`);
  process.exitCode = 2;
}
