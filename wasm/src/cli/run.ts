import type { Options, Warmplan } from "warmplan";
import { findSchedules } from "warmplan/files";
import type { Invocation } from "./arguments.js";
import { filesInFolder, readContents } from "./read-files.js";
import { Report, type Source } from "./report.js";
import { painterFor } from "./terminal.js";
import { UsageError } from "./usage-error.js";

const START = { line: 1, column: 1, start: 0, end: 0 };

/** What every command works with. */
export class Run {
  readonly report = new Report();
  readonly paint = painterFor(process.stdout);
  readonly options: Invocation["options"];

  constructor(
    readonly warmplan: Warmplan,
    readonly invocation: Invocation,
  ) {
    this.options = { ...invocation.options, current: undefined };
    // Otherwise a misspelt format would look like a fault of every file.
    const [unknown] = warmplan.validate({}, { format: this.options.format }).errors["options.format"] ?? [];
    if (unknown) throw new UsageError(`--format: ${unknown.message}`);
  }

  optionsFor(source: Source): Options {
    return { ...this.options, ...source.options };
  }

  /** Reads `--current`, and says whether that went well. */
  async readCurrent(): Promise<boolean> {
    const { current } = this.invocation.options;
    if (typeof current !== "string") return true;
    const [source, ...others] = await this.sourcesIn(current);
    if (others.length > 0) throw new UsageError(`--current takes one schedule, and ${current} holds more.`);
    this.report.current = source;
    this.options.current = source?.document;
    return source !== undefined;
  }

  /** The schedules of these files and folders that `--name` allows. */
  async sources(paths: string[]): Promise<Source[]> {
    const { name } = this.invocation;
    const all: Source[] = [];
    for (const path of paths) all.push(...(await this.sourcesIn(path)));
    const exact = all.filter((source) => name === undefined || source.name === name);
    const chosen = exact.length > 0 ? exact : all.filter((source) => `/${source.name}/`.includes(`/${name}/`));
    if (chosen.length === 0 && all.length > 0) {
      throw new UsageError(`--name: no schedule is called "${name}". There are: ${namesOf(all)}.`);
    }
    for (const { file, warnings } of chosen)
      for (const warning of warnings) this.report.addAt(file, "warning", warning);
    return chosen;
  }

  /** A file that is named must hold a schedule. In a folder, one file must. */
  private async sourcesIn(path: string): Promise<Source[]> {
    const files = filesInFolder(path);
    if (!files) return this.sourcesInFile(path, true);
    const sources: Source[] = [];
    for (const file of files) sources.push(...(await this.sourcesInFile(file, false)));
    if (sources.length === 0) {
      const message = "No YAML or JSON file in this folder holds a schedule that can be read.";
      this.report.add({ severity: "error", file: path, code: "unknown_format", message });
    }
    return sources;
  }

  private async sourcesInFile(path: string, required: boolean): Promise<Source[]> {
    const file = path === "-" ? "<stdin>" : path;
    const contents = await readContents(path);
    if ("code" in contents) {
      this.report.addAt(file, "error", { ...contents, ...START });
      return [];
    }
    const { format, current } = this.options;
    const { schedules, errors } = findSchedules(contents.text, this.warmplan, { format, current });
    for (const error of errors)
      if (required || error.code !== "unknown_format") this.report.addAt(file, "error", error);
    return schedules.map((schedule) => ({ ...schedule, file }));
  }
}

export function namesOf(sources: Source[]): string {
  return [...new Set(sources.map(({ name }) => name))].join(", ");
}
