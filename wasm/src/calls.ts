import type { Core } from "#wasm-glue";
import { Exchange } from "./exchange.js";
import { documentText, optionsText, Refusal, valueText } from "./serialise.js";
import type { Failure } from "./types/result.js";
import type { Warmplan } from "./types/warmplan.js";

function failure(argument: string, error: unknown): Failure {
  // Anything else was thrown by the caller's own getter or toJSON.
  const { code, message, path } =
    error instanceof Refusal ? error : new Refusal("wrong_type", "It is not plain data: reading it threw an error.");
  const key = [argument, ...path.reverse()].filter((step) => step !== "").join(".") || "$";
  return { ok: false, format: null, errors: { [key]: [{ code, message }] }, warnings: {} };
}

/** The public calls. Each sends its arguments to the core as JSON text, and parses the answer. */
export function wrap(core: Core): Warmplan {
  const exchange = new Exchange(core);

  function send(name: string, toText: (input: unknown) => string, first: unknown, second: unknown, options: unknown) {
    const comparing = name === "compare";
    let argument = comparing ? "before" : "";
    let firstText: string;
    let secondText = "";
    let settings: string;
    try {
      firstText = toText(first);
      argument = "after";
      if (comparing) secondText = toText(second);
      argument = "options";
      settings = optionsText(options);
    } catch (error) {
      return failure(argument, error);
    }
    return exchange.call(name, firstText, secondText, settings);
  }

  const call =
    (name: string, toText = documentText) =>
    (input: unknown, options?: unknown) =>
      send(name, toText, input, undefined, options);

  return {
    version: core.version(),
    tzdata: core.tzdata(),
    timezones: () => core.timezones().split("\n"),
    validate: call("validate"),
    preview: call("preview"),
    segments: call("segments"),
    calendar: call("calendar"),
    describe: call("describe", valueText),
    clock: call("clock", valueText),
    merge: call("merge"),
    diff: call("diff"),
    admit: call("admit"),
    reconcile: call("reconcile"),
    meter: call("meter"),
    review: call("review"),
    compare: (before, after, options) => send("compare", documentText, before, after, options),
    convert: call("convert"),
  };
}
