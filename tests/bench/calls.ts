import { warmplan } from "../package/support/warmplan.js";
import {
  alternatingRows,
  awsActions,
  everyMinuteRows,
  gceSchedules,
  kedaTriggers,
  mixedRows,
  officeRows,
  TIMEZONE,
  tenBasetenSchedules,
  variantsOf,
} from "./inputs.js";
import { timeCall } from "./measure.js";
import { milliseconds, printTable, verdict } from "./report.js";

const FRAME_MS = 16;
const STORED = officeRows(100);
const OBSERVED = { revisions: [{ name: "v1", ready: true }] };

const plain = (call, more) => (document, options) => warmplan[call](document, { ...options, ...more });

/** A rise and a drop on each of 30 days. */
function usageLog(n) {
  const entry = (_, index) => ({
    applied: index % 2 === 0 ? 1 + (n % 9) : 0,
    applied_at: new Date(Date.UTC(2027, 2, 1, 12 * index, n)).toISOString(),
  });
  return { applied: Array.from({ length: 60 }, entry) };
}

const cronText = (n) => mixedRows(n).scale_schedule[n % 10].cron;
const wallTime = (n) => `2027-03-28T0${n % 10}:${10 + (n % 50)}`;

/** The name, the maker of its inputs, the call, and the most milliseconds that it may take. */
const CALLS = [
  ["validate, two office rows", officeRows, plain("validate")],
  ["validate, ten Baseten schedules", tenBasetenSchedules, plain("validate"), 0.5],
  ["preview, ten Baseten schedules", tenBasetenSchedules, plain("preview")],
  ["preview, two KEDA triggers", kedaTriggers, plain("preview")],
  ["preview, 200 AWS actions", awsActions, plain("preview"), FRAME_MS],
  ["preview, 128 GCE schedules", gceSchedules, plain("preview"), FRAME_MS],
  ["segments, ten mixed rows", mixedRows, plain("segments")],
  ["calendar, ten mixed rows", mixedRows, plain("calendar")],
  ["describe", cronText, plain("describe")],
  ["clock", wallTime, (time) => warmplan.clock(time, { timezone: TIMEZONE })],
  ["merge, two office rows", officeRows, plain("merge", { current: STORED })],
  ["diff, two office rows", officeRows, plain("diff", { current: STORED })],
  ["admit, two office rows", officeRows, plain("admit", { available: { capacity: { containers: 10 } } })],
  ["reconcile, two office rows", officeRows, plain("reconcile", { observed: OBSERVED })],
  ["meter, 60 applied values", usageLog, plain("meter")],
  ["review, ten mixed rows", mixedRows, plain("review"), 5],
  ["review, ten rows that all fire every minute", everyMinuteRows, plain("review"), 100],
  ["review, ten rows that change the count every minute", alternatingRows, plain("review"), 100],
  ["compare, ten mixed rows with two", mixedRows, (document, options) => warmplan.compare(STORED, document, options)],
  ["convert, two office rows to Baseten", officeRows, plain("convert", { target: "baseten" })],
  ["convert, two office rows to KEDA", officeRows, plain("convert", { target: "keda" })],
];

export function benchCalls() {
  const rows = CALLS.map(([name, make, call, limit]) => {
    const time = timeCall(variantsOf(make), ({ document, options }) => call(document, options));
    return [name, milliseconds(time), limit ? verdict(name, `under ${limit} ms`, time < limit) : ""];
  });
  printTable("Every call", [["Call", "Time", "Target"], ...rows]);
}
