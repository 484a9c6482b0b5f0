import type { Difference, Problems } from "warmplan";
import { stringify } from "yaml";
import { hasForm } from "../../elements/editor/form-body.js";
import { filledIn } from "../state/options.js";
import type { Tools } from "./field.js";

/** What Copy and Download give, or the errors that stand in the way. */
export interface Output {
  file?: { name: string; text: string };
  errors: Problems;
  /** Of a conversion. */
  fidelity?: { exact: boolean; differences: Difference[] };
}

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
const impossible = (message: string): Output => ({ errors: { $: [{ code: "unsupported", message }] } });

function patch({ core, state, reading: { schedule, original } }: Tools): Output {
  if (!schedule || !original) return impossible("A PATCH request needs a schedule and its original.");
  if (!hasForm(schedule.format)) return impossible("Only timed-warmer and Baseten schedules have a PATCH request.");
  const name = `${state.name}.patch.json`;
  const { document } = schedule;
  if ("autoscaling_schedule_settings" in document) {
    const { ok, errors } = core.validate(document);
    return { errors, file: ok ? { name, text: json(document) } : undefined };
  }
  const result = core.diff(document, { current: original.document });
  return { errors: result.errors, file: result.ok ? { name, text: json(result.change) } : undefined };
}

export function outputOf(tools: Tools): Output {
  const { core, state, reading, options } = tools;
  const target = state.output;
  if (target === "file")
    return { errors: {}, file: { name: `${state.name}.${reading.file.syntax}`, text: state.text } };
  if (target === "patch") return patch(tools);
  if (!reading.schedule) return impossible("There is no schedule to convert.");
  const result = core.convert(reading.schedule.document, {
    ...options,
    target,
    ...filledIn(state, ["lead_minutes", "max"]),
  });
  if (!result.ok) return { errors: result.errors };
  const [ending, write] = target === "keda" ? ["yaml", stringify] : ["json", json];
  return {
    errors: {},
    fidelity: result,
    file: { name: `${state.name}.${target}.${ending}`, text: write(result.document) },
  };
}
