import type { Estimate } from "warmplan";
import { counted, money } from "../figures.js";
import type { Source } from "../report.js";
import type { Run } from "../run.js";
import { UsageError } from "../usage-error.js";
import type { Command, Outcome } from "./command.js";

export const check: Command = (run) => examine(run, run.invocation.strict);
export const review: Command = (run) => examine(run, true);

async function examine(run: Run, withFindings: boolean): Promise<Outcome> {
  const { warmplan, report, invocation } = run;
  const sources = await run.sources(invocation.files);
  const valid = sources.filter((source) => {
    const reviewed = withFindings ? warmplan.review(source.document, run.optionsFor(source)) : undefined;
    const result = reviewed ?? warmplan.validate(source.document, run.optionsFor(source));
    report.addResult(source, result);
    if (reviewed?.ok) report.addFindings(source, reviewed.findings);
    return result.ok;
  });
  const budget = invocation.maxCost === undefined ? undefined : checkBudget(run, valid, invocation.maxCost);

  const counts = [counted(report.count("error"), "error"), counted(report.count("warning"), "warning")];
  if (withFindings) counts.push(counted(report.count("finding"), "finding"));
  report.lines.push(`${counted(sources.length, "schedule")}: ${counts.join(", ")}`);
  if (budget) {
    const { cost, max_cost, currency } = budget;
    report.lines.push(`30 days cost ${money(cost, currency)} of a budget of ${money(max_cost, currency)}`);
  }
  return { doubtful: report.count("finding") > 0, fields: { budget } };
}

function checkBudget(run: Run, sources: Source[], max_cost: number) {
  const priced = sources.flatMap((source) => {
    const result = run.warmplan.preview(source.document, run.optionsFor(source));
    run.report.addProblems(source, result);
    return result.ok ? [{ source, cost: costOf(result.estimate), currency: result.estimate?.currency ?? null }] : [];
  });
  const cost = priced.reduce((sum, one) => sum + one.cost, 0);
  const [dearest] = priced.sort((a, b) => b.cost - a.cost);
  const currency = dearest?.currency ?? null;
  // Binary fractions must not tip a cost that equals the budget over it.
  if (dearest && cost > max_cost * (1 + 1e-12)) {
    const share = priced.length > 1 ? ` This schedule costs the most: ${money(dearest.cost, currency)}.` : "";
    const message = `30 days cost ${money(cost, currency)}, over the budget of ${money(max_cost, currency)}.${share}`;
    run.report.addAt(dearest.source.file, "error", { code: "over_budget", message, ...dearest.source.locate("$") });
  }
  return { cost, max_cost, currency };
}

function costOf(estimate: Estimate | null): number {
  if (typeof estimate?.cost === "number") return estimate.cost;
  throw new UsageError("--max-cost needs a price, such as --container-hour 0.12.");
}
