import assert from "node:assert/strict";
import { assertClose, succeeded, warmplan } from "../package/support/warmplan.js";
import { mixedRows, officeRows, rowsEvery, TIMEZONE, variantsOf, yearlyRows } from "./inputs.js";
import { timeEach } from "./measure.js";
import { PEERS } from "./peers.js";
import { milliseconds, printTable, times, verdict } from "./report.js";

/** Each job with how many times faster than cron-schedule it must be. */
const JOBS = [
  ["two office rows", officeRows, 2],
  ["ten mixed rows", mixedRows, 5],
  ["two rows every 15 minutes", rowsEvery(15), 10],
  ["two yearly rows", yearlyRows, 1],
];
const TARGET_AGAINST_OTHERS = 10;

/** A slow peer is checked on as many inputs as fit in this time. */
const CHECKING_MS = 2000;

const preview = ({ document, options }) => warmplan.preview(document, options);

function checkAgreement(peer, inputs) {
  const deadline = performance.now() + CHECKING_MS;
  for (const input of inputs) {
    const { now, timeline, estimate } = succeeded(preview(input));
    const { hours, ...theirs } = peer.run(input);
    const label = `${peer.name} on ${JSON.stringify(input)}`;
    assert.deepEqual({ now, timeline }, theirs, label);
    assertClose(estimate.container_hours, hours, label);
    if (performance.now() > deadline) break;
  }
}

export function benchAgainstPeers() {
  process.env.TZ = TIMEZONE;
  const rows = JOBS.flatMap(([job, make, targetAgainstFastest]) => {
    const inputs = variantsOf(make);
    for (const peer of PEERS) checkAgreement(peer, inputs);
    const [ours, ...theirs] = timeEach(inputs, [preview, ...PEERS.map(({ run }) => run)]);
    return PEERS.map(({ name }, index) => {
      const ratio = theirs[index] / ours;
      const target = name === "cron-schedule" ? targetAgainstFastest : TARGET_AGAINST_OTHERS;
      const held = verdict(`${job} against ${name}`, `${target}×`, ratio >= target);
      return [job, milliseconds(ours), name, milliseconds(theirs[index]), times(ratio), held];
    });
  });
  printTable("Preview against cron libraries, with the same answers", [
    ["Preview of", "warmplan", "Peer", "Peer's time", "Faster by", "Target"],
    ...rows,
  ]);
}
