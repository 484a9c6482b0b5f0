import type { Diagnostic, Report } from "./report.js";
import { type Paint, painterFor, plain, plainLines } from "./terminal.js";

export function printJson(report: Report, fields: { ok: boolean }): void {
  console.log(
    plainLines(JSON.stringify({ ...fields, problems: report.problems, schedules: report.schedules }, null, 2)),
  );
}

/** Problems go to `problemStream`, so that a drawing or a converted document can be piped on its own. */
export function printText(report: Report, problemStream: NodeJS.WriteStream): void {
  const paint = painterFor(problemStream);
  problemStream.write(report.problems.map((problem) => `${lineOf(problem, paint)}\n`).join(""));
  process.stdout.write(report.lines.map((line) => `${line}\n`).join(""));
}

/** `file:line:column: severity: key: message`, as compilers write it, so that editors and CI link to the place. */
function lineOf(problem: Diagnostic, paint: Paint): string {
  const { severity, file = "warmplan", line, column, key, code, message, suggestion, fix_summary } = problem;
  const place = line === undefined ? file : `${file}:${line}:${column}`;
  const advice = fix_summary ? `Fix: ${fix_summary}` : suggestion !== undefined && `Try ${JSON.stringify(suggestion)}.`;
  const parts = [
    paint("bold", `${plain(place)}:`),
    paint(severity, `${severity}:`),
    key && key !== "$" && `${plain(key)}:`,
    plain(message),
    advice && plain(advice),
    paint("dim", `[${code}]`),
  ];
  return parts.filter(Boolean).join(" ");
}
