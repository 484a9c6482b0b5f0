import type { Failure, Finding, Problem, Problems, Success } from "warmplan";
import type { FoundSchedule, Place } from "warmplan/files";
import { inFlagTerms } from "./flags.js";
import { UsageError } from "./usage-error.js";

/** A schedule, and the file that it is in. */
export interface Source extends FoundSchedule {
  file: string;
}

/** One line of the text output, and one of `problems` in the JSON. */
export interface Diagnostic extends Problem<string> {
  severity: "error" | "warning" | "finding";
  file?: string;
  line?: number;
  column?: number;
  schedule?: string;
  key?: string;
  fix_summary?: string;
}

/** All that a run has to say, so that text and JSON say the same. */
export class Report {
  readonly problems: Diagnostic[] = [];
  readonly schedules: object[] = [];
  /** Lines of text output, already safe to print. */
  readonly lines: string[] = [];
  /** Where the problems keyed `options.current.…` are. */
  current: Source | undefined;
  private readonly seen = new Set<string>();

  count(severity: Diagnostic["severity"]): number {
    return this.problems.filter((problem) => problem.severity === severity).length;
  }

  /** The targets of one listing, and the calls made on one schedule, can find the same problem. */
  add(problem: Diagnostic): void {
    const identity = JSON.stringify([problem.file, problem.line, problem.column, problem.key, problem.message]);
    if (!this.seen.has(identity)) this.problems.push(problem);
    this.seen.add(identity);
  }

  addAt(file: string, severity: Diagnostic["severity"], problem: Problem<string> & Place): void {
    const { line, column, code, message } = problem;
    this.add({ severity, file, line, column, code, message });
  }

  /** Records a call's result, with its errors and warnings in the file's order. */
  addResult(source: Source, result: Success | Failure): void {
    this.addProblems(source, result);
    this.schedules.push({ file: source.file, name: source.name, ...result });
  }

  addProblems(source: Source, { errors, warnings }: Pick<Failure, "errors" | "warnings">): void {
    const found = [...this.placed(source, "error", errors), ...this.placed(source, "warning", warnings)];
    found.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
    for (const problem of found) this.add(problem);
  }

  addFindings(source: Source, findings: Finding[]): void {
    for (const { code, key, message, at, fix_summary } of findings) {
      const finding = this.place(source, "finding", key, { code, message, at: at ?? undefined });
      this.add({ ...finding, fix_summary: fix_summary ?? undefined });
    }
  }

  private placed(source: Source, severity: Diagnostic["severity"], problems: Problems): Diagnostic[] {
    return Object.entries(problems).flatMap(([key, list]) => list.map((one) => this.place(source, severity, key, one)));
  }

  private place(source: Source, severity: Diagnostic["severity"], key: string, problem: Problem<string>): Diagnostic {
    const stored = /^options\.current(?:\.(.*))?$/.exec(key);
    if (stored && this.current) return this.place(this.current, severity, stored[1] ?? "$", problem);
    const message = inFlagTerms(problem.message);
    const isFlag = key.startsWith("options.");
    if (isFlag && severity === "error") {
      const suggestion = problem.suggestion === undefined ? "" : ` Try ${problem.suggestion}.`;
      throw new UsageError(`${inFlagTerms(key)}: ${message}${suggestion} (while reading ${source.file})`);
    }
    const { line, column } = source.locate(key, problem.span);
    const where = { file: source.file, line, column, schedule: source.name, key: isFlag ? inFlagTerms(key) : key };
    return { severity, ...where, ...problem, message };
  }
}
