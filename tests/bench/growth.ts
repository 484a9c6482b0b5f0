import { succeeded, warmplan } from "../package/support/warmplan.js";
import { inFreshProcess } from "./fresh-process.js";
import { mixedRows, rowsEvery, variantsOf } from "./inputs.js";
import { timeEach } from "./measure.js";
import { milliseconds, printTable, times, verdict } from "./report.js";

const RANGES_IN_DAYS = [30, 300];

/** Linear growth measures a little over or under the output's. Quadratic growth would be ten times it. */
const ALLOWANCE = 1.25;

function overDays({ document, options }, days) {
  return { document, options: { ...options, to: new Date(Date.parse(options.as_of) + days * 86_400_000) } };
}

const segments = ({ document, options }) => warmplan.segments(document, options);

/** How far one call raises resident memory, after a short one has started everything. WebAssembly's never shrinks. */
async function megabytesOfOneCall(url, { document, options }) {
  const fresh = await (await import(url)).load();
  fresh.segments(document, { ...options, to: new Date(Date.parse(options.as_of) + 60_000) });
  const before = process.memoryUsage.rss();
  fresh.segments(document, options);
  return (process.memoryUsage.rss() - before) / 1e6;
}

function growthRows(job, make, withMemory) {
  const inputs = variantsOf(make);
  const samples = RANGES_IN_DAYS.map((days) => overDays(inputs[0], days));
  const counts = samples.map((input) => succeeded(segments(input)).segments.length);
  const outputGrowth = counts[1] / counts[0];
  const row = (measure, [usual, tenfold], write) => {
    const met = tenfold / usual <= outputGrowth * ALLOWANCE;
    const held = verdict(`${measure} of ${job}`, `within ${ALLOWANCE}× of the output's growth`, met);
    return [job, measure, write(usual), write(tenfold), times(tenfold / usual), held];
  };
  const calls = RANGES_IN_DAYS.map((days) => (input) => segments(overDays(input, days)));
  const memory = withMemory && samples.map((input) => inFreshProcess(megabytesOfOneCall, input));
  return [
    [job, "segments", ...counts.map(String), times(outputGrowth), ""],
    row("time", timeEach(inputs, calls), milliseconds),
    ...(memory ? [row("memory", memory, (megabytes) => `${megabytes.toFixed(1)} MB`)] : []),
  ];
}

export function benchGrowth() {
  printTable("Ten times the usual range", [
    ["Segments of", "Measure", ...RANGES_IN_DAYS.map((days) => `${days} days`), "Growth", "Target"],
    // Only a large answer moves the process's memory by enough to measure.
    ...growthRows("ten mixed rows", mixedRows, false),
    ...growthRows("two rows every 4 minutes", rowsEvery(4), true),
  ]);
}
