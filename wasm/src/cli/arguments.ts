import { parseArgs } from "node:util";
import type { ConvertOptions, RangeOptions } from "warmplan";
import { baseten, basetenPrices } from "warmplan/prices";
import { COMMAND_NAMES, type CommandName, FLAGS, type Flag } from "./flags.js";
import { UsageError } from "./usage-error.js";

export type Values = Record<string, string | boolean | undefined>;

export interface Invocation {
  command: CommandName;
  files: string[];
  json: boolean;
  strict: boolean;
  name: string | undefined;
  maxCost: number | undefined;
  /** For the core, which checks them. `current` is still the name of a file. */
  options: RangeOptions & Partial<ConvertOptions>;
}

export function splitArguments(args: string[]): { values: Values; positionals: string[] } {
  const types = FLAGS.map(({ name, value }) => [name, { type: value ? "string" : "boolean" }] as const);
  const options = { ...Object.fromEntries(types), help: { type: "boolean", short: "h" } } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's first sentence names the flag; the rest is about its own syntax.
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

export function invocationOf(values: Values, [word, ...files]: string[]): Invocation {
  const command = COMMAND_NAMES.find((name) => name === word);
  if (!command) {
    const start = word === undefined ? "Name a command" : `"${word}" is not a command. Use one of`;
    throw new UsageError(`${start}: ${COMMAND_NAMES.join(", ")}.`);
  }
  const given = FLAGS.filter(({ name }) => values[name] !== undefined);
  const stray = given.find(({ commands }) => commands && !commands.includes(command));
  if (stray) {
    const hint = stray.name === "to" && command === "convert" ? " Name the format with --target." : "";
    throw new UsageError(`--${stray.name} is for ${stray.commands?.join(", ")}, not for ${command}.${hint}`);
  }
  if (files.length === 0) throw new UsageError(`${command} needs a file, a folder, or - for standard input.`);
  if ([...files, values.current].filter((file) => file === "-").length > 1) {
    throw new UsageError("Standard input can be read only once.");
  }
  return {
    command,
    files,
    json: values.json === true,
    strict: values.strict === true,
    name: values.name?.toString(),
    maxCost: values["max-cost"] === undefined ? undefined : numberOf("max-cost", values),
    options: optionsOf(given, values),
  };
}

function numberOf(name: string, values: Values): number {
  const text = String(values[name]);
  if (/^(\d+\.?\d*|\.\d+)(e-?\d{1,2})?$/i.test(text)) return Number(text);
  throw new UsageError(`--${name} takes a number such as 12 or 0.04, not "${text}".`);
}

function optionsOf(given: Flag[], values: Values): Invocation["options"] {
  // Every schedule of one run is judged at the same moment.
  const options: Record<string, unknown> = { as_of: new Date() };
  if (values["baseten-instance"] !== undefined) options.prices = listPrices(String(values["baseten-instance"]));
  for (const { name, value: kind, option } of given) {
    const [outer, inner] = option?.split(".") ?? [];
    if (!outer) continue;
    const value = kind === "N" ? numberOf(name, values) : values[name];
    options[outer] = inner ? { ...(options[outer] as object), [inner]: value } : value;
  }
  return options;
}

function listPrices(instance: string) {
  const prices = basetenPrices(instance);
  if (prices) return prices;
  const names = Object.keys(baseten.per_replica_minute).join(", ");
  throw new UsageError(`--baseten-instance: "${instance}" is not on the list of ${baseten.as_of}, which has ${names}.`);
}
