import type { Calendar, Estimate, Preview } from "warmplan";
import { amount, counted, level, moment, money } from "../figures.js";
import type { Source } from "../report.js";
import { type Paint, plain } from "../terminal.js";
import { dayChanges, weekGrid } from "../week-grid.js";
import type { Command } from "./command.js";

export const preview: Command = async (run) => {
  const { warmplan, report, invocation } = run;
  for (const source of await run.sources(invocation.files)) {
    const result = warmplan.preview(source.document, run.optionsFor(source));
    report.addResult(source, result);
    if (!result.ok || invocation.json) continue;
    const calendar = warmplan.calendar(source.document, run.optionsFor(source));
    report.addProblems(source, calendar);
    if (!calendar.ok) continue;
    if (report.lines.length > 0) report.lines.push("");
    report.lines.push(...draw(source, result, calendar, run.paint));
  }
  return { doubtful: false };
};

function draw(source: Source, week: Preview, calendar: Calendar, paint: Paint): string[] {
  const { active, clock_changes, estimate } = week;
  const facts = [
    ...clock_changes.map(({ at, shift_minutes }) => {
      const direction = shift_minutes > 0 ? "forward" : "back";
      return ["Clocks", `go ${direction} ${counted(Math.abs(shift_minutes), "minute")}, to ${moment(at)}`];
    }),
    ["Now", `${level(active)}, ${active.until ? `until ${moment(active.until)}` : "with no change for a year"}`],
    ["Peak", `${week.peak}`],
    ...(estimate ? estimateFacts(estimate) : []),
  ];
  return [
    `${paint("bold", plain(source.name))} (${source.format}) in ${plain(source.file)}`,
    `Replicas kept warm in the week of ${week.week_start.slice(0, 10)}, ${plain(calendar.timezone)}`,
    "",
    ...weekGrid(week, calendar, paint),
    "",
    ...dayChanges(calendar),
    "",
    ...facts.map(([label = "", text]) => label.padEnd(9) + text),
  ];
}

function estimateFacts(estimate: Estimate): string[][] {
  const hours = [
    [estimate.cooldown_hours, "more in cooldown"],
    [estimate.vcpu_hours, "vCPU-hours"],
    [estimate.memory_gb_hours, "GB-hours"],
    [estimate.gpu_hours, "GPU-hours"],
  ] as const;
  const costs = [
    [estimate.cost, "as scheduled"],
    [estimate.cost_always_on, "always at peak"],
    [estimate.cost_at_max, "always at max"],
  ] as const;
  const used = hours.flatMap(([value, unit]) => (value ? `${amount(value)} ${unit}` : []));
  const priced = costs.flatMap(([value, when]) => (value === null ? [] : `${money(value, estimate.currency)} ${when}`));
  const facts = [["30 days", [counted(estimate.container_hours, "container-hour"), ...used].join(", ")]];
  return priced.length > 0 ? [...facts, ["Cost", priced.join(", ")]] : facts;
}
