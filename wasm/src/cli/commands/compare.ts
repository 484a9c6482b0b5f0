import type { Comparison, Failure, Problems } from "warmplan";
import { differenceLines } from "../differences.js";
import { amount, counted, money, signed } from "../figures.js";
import type { Source } from "../report.js";
import type { Run } from "../run.js";
import { plain } from "../terminal.js";
import { UsageError } from "../usage-error.js";
import type { Command } from "./command.js";

type Pair = [before: Source | undefined, after: Source | undefined];

export const compare: Command = async (run) => {
  const { files } = run.invocation;
  if (files.length !== 2) throw new UsageError("compare takes two files: before and after.");
  const [before, after] = [await run.sources(files.slice(0, 1)), await run.sources(files.slice(1))];
  // A schedule that could not be read would look added or removed.
  if (run.report.count("error") > 0) return { doubtful: true };
  const same = pairs(before, after).map(([old, edited]) =>
    old && edited
      ? compareTwo(run, old, edited)
      : reportAlone(run, (old ?? edited) as Source, old ? "removed" : "added"),
  );
  return { doubtful: same.includes(false) };
};

/** Two lone schedules are a pair whatever their names. Otherwise names decide, in order where one repeats. */
function pairs(before: Source[], after: Source[]): Pair[] {
  if (before.length === 1 && after.length === 1) return [[before[0], after[0]]];
  const unpaired = new Set(after);
  const matched = before.map((old): Pair => {
    const edited = [...unpaired].find(({ name }) => name === old.name);
    if (edited) unpaired.delete(edited);
    return [old, edited];
  });
  return [...matched, ...[...unpaired].map((added): Pair => [undefined, added])];
}

function compareTwo({ warmplan, report, options, paint }: Run, before: Source, after: Source): boolean {
  const sides = { before: before.options, after: after.options };
  const result = warmplan.compare(before.document, after.document, { ...options, ...sides });
  report.addProblems(before, sideOf(result, "before", "after"));
  report.addProblems(after, sideOf(result, "after", "before"));
  report.schedules.push({
    file: after.file,
    name: after.name,
    before: { file: before.file, name: before.name },
    ...result,
  });
  if (!result.ok) return false;
  report.lines.push(`${paint("bold", plain(after.name))}: ${summary(result)}`, ...differenceLines(result.differences));
  return result.same;
}

/** One side's problems, keyed as if it had been given alone. */
function sideOf({ errors, warnings }: Pick<Failure, "errors" | "warnings">, side: string, other: string) {
  const own = <Code extends string>(problems: Problems<Code>): Problems<Code> => {
    const entries = Object.entries(problems).filter(([key]) => !new RegExp(`^(options\\.)?${other}\\b`).test(key));
    const prefix = new RegExp(`^(options\\.)?${side}(\\.|$)`);
    return Object.fromEntries(entries.map(([key, list]) => [key.replace(prefix, "$1") || "$", list]));
  };
  return { errors: own(errors), warnings: own(warnings) };
}

function summary({ same, differences, delta }: Comparison): string {
  const parts = [
    same ? "the same replicas" : counted(differences.length, "difference"),
    !same && `${signed(amount(delta.container_hours))} container-hours`,
    delta.cost !== null && signed(money(delta.cost, delta.currency)),
  ];
  return parts.filter(Boolean).join(", ");
}

function reportAlone({ warmplan, report, options, paint }: Run, source: Source, change: "added" | "removed"): false {
  const { from: _from, to: _to, ...shared } = options;
  const result = warmplan.validate(source.document, { ...shared, ...source.options });
  report.addProblems(source, result);
  report.schedules.push({ file: source.file, name: source.name, change, ...result });
  report.lines.push(`${paint("bold", plain(source.name))}: ${change}`);
  return false;
}
