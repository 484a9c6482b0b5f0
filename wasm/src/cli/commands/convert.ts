import type { JsonObject } from "warmplan";
import { printDocument } from "warmplan/files";
import { counted, level, moment } from "../figures.js";
import { namesOf } from "../run.js";
import { plainLines } from "../terminal.js";
import { UsageError } from "../usage-error.js";
import type { Command } from "./command.js";

export const convert: Command = async (run) => {
  const { warmplan, report, invocation } = run;
  const { target } = run.options;
  if (!target) throw new UsageError("convert needs --target: timed-warmer, baseten, keda or week.");
  const sources = await run.sources(invocation.files);
  // KEDA's manifests can share a file. The other formats are the body of one request.
  if (sources.length > 1 && target !== "keda" && !invocation.json) {
    throw new UsageError(`A ${target} document holds one schedule. Pick one with --name: ${namesOf(sources)}.`);
  }
  const documents: JsonObject[] = [];
  let doubtful = false;
  for (const source of sources) {
    const result = warmplan.convert(source.document, { ...run.optionsFor(source), target });
    report.addResult(source, result);
    if (!result.ok) continue;
    documents.push(result.document);
    doubtful ||= !result.exact;
    const [first] = result.differences;
    if (!first) continue;
    const message =
      `The result differs in ${counted(result.differences.length, "period")} of the next 366 days. ` +
      `From ${moment(first.start)} to ${moment(first.end)} it has ${level(first.after)}, not ${level(first.before)}.`;
    report.addAt(source.file, "warning", { code: "inexact", message, ...source.locate("$") });
  }
  // Half of the manifests must not reach `kubectl apply`.
  if (report.count("error") === 0) {
    const texts = documents.map((document) => printDocument(document, target === "keda" ? "yaml" : "json"));
    report.lines.push(plainLines(texts.join("---\n").trimEnd()));
  }
  return { doubtful };
};
