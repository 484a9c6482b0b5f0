// A control plane's loop against a made-up cluster: reconcile each minute for 30 days, then meter the log.
import assert from "node:assert/strict";
import { test } from "node:test";
import { rows } from "../support/documents.js";
import { assertClose, succeeded, warmplan } from "../support/warmplan.js";

const MIN_SCALE = "autoscaling.knative.dev/min-scale";
const MINUTE = 60_000;

// Berlin skips from 02:00 to 03:00 on 28 March 2027, and repeats that hour on 31 October.
const SPRING = "2027-03-15T00:00:00+01:00";
const AUTUMN = "2027-10-18T00:00:00+02:00";

const size = { cpu: "500m", memory_mb: 1024 };
const prices = { currency: "EUR", vcpu_hour: 0.04, memory_gb_hour: 0.005 };
const project = {
  timezone: "Europe/Berlin",
  max_scale: 5,
  ...size,
  scale_schedule: rows(["0 9 * * 1-5", 3], ["0 18 * * 1-5", 0], ["30 2 * * 0", 1], ["0 4 * * 0", 0]),
};

function revision(name, ready, minScale) {
  return { name, ready, annotations: { [MIN_SCALE]: minScale } };
}

/** `events` maps a time to what happens to the cluster just before that minute's run. */
function simulate(start, events = {}) {
  const cluster = { region: { status: "online" }, revisions: [revision("v1", true, "0")], warm_scale: null };
  const eventsByTime = new Map(Object.entries(events).map(([time, event]) => [Date.parse(time), event]));
  const [from, to] = [Date.parse(start), Date.parse(start) + 30 * 24 * 60 * MINUTE];
  const applied = [];
  const sent = [];
  for (let now = from; now < to; now += MINUTE) {
    const reconcile = (seconds = 0) =>
      succeeded(warmplan.reconcile(project, { as_of: new Date(now + seconds * 1000), observed: cluster }));
    eventsByTime.get(now)?.(cluster, reconcile);

    const { patches, warm_scale } = reconcile();
    for (const { name, body } of patches) {
      Object.assign(cluster.revisions.find((each) => each.name === name).annotations, body.metadata.annotations);
      sent.push({ now, text: `${name}=${body.metadata.annotations[MIN_SCALE]}` });
    }
    if (warm_scale?.applied_at !== cluster.warm_scale?.applied_at) applied.push(warm_scale);
    cluster.warm_scale = warm_scale;

    const again = reconcile(30);
    assert.deepEqual([again.patches, again.warm_scale], [[], warm_scale], "a second run in the minute changes nothing");
  }
  const range = { as_of: new Date(to), from: new Date(from), to: new Date(to) };
  return { sent, bill: (sessions) => succeeded(warmplan.meter({ ...size, applied, sessions }, { ...range, prices })) };
}

// 22 workdays of 27 hours, and four Sundays of 1.5. The skipped 02:30 costs half an hour; the repeated one adds it.
for (const [season, start, hours] of [
  ["spring", SPRING, 599.5],
  ["autumn", AUTUMN, 600.5],
]) {
  test(`30 days over the ${season} clock change are billed exactly as estimated`, () => {
    const { estimate } = succeeded(warmplan.preview(project, { as_of: start, prices }));
    const bill = simulate(start).bill([]);
    assert.equal(estimate.container_hours, hours);
    for (const field of ["container_hours", "vcpu_hours", "memory_gb_hours", "cost"]) {
      assert.equal(bill[field], estimate[field], field);
    }
  });
}

test("with a canary rollout and an offline region, the patches and the bill follow the rules", () => {
  const march = (dayAndTime) => `2027-03-${dayAndTime}:00+01:00`;
  const split = (...shares) => shares.map((percent, index) => ({ revision: `v${index + 1}`, percent }));
  const { sent, bill } = simulate(SPRING, {
    // Tuesday: deployed just before the rise and ready just after it. The canary ends on Wednesday at noon.
    [march("16T08:58")]: (cluster, reconcile) => {
      cluster.revisions.push(revision("v2", false, reconcile().template.annotations[MIN_SCALE]));
      Object.assign(cluster, { rollout: "canary", traffic: split(100, 0) });
    },
    [march("16T09:02")]: (cluster) => Object.assign(cluster.revisions[1], { ready: true }),
    [march("16T10:00")]: (cluster) => Object.assign(cluster, { traffic: split(90, 10) }),
    [march("17T12:00")]: (cluster) => Object.assign(cluster, { rollout: null, traffic: split(0, 100) }),
    // Thursday: offline over the rise. Friday: offline over the drop.
    [march("18T08:00")]: ({ region }) => Object.assign(region, { status: "offline" }),
    [march("18T11:00")]: ({ region }) => Object.assign(region, { status: "online" }),
    [march("19T17:00")]: ({ region }) => Object.assign(region, { status: "offline" }),
    [march("19T18:30")]: ({ region }) => Object.assign(region, { status: "online" }),
  });

  const expected = [
    ["15T09:00", "v1=3"],
    ["15T18:00", "v1=0"],
    ["16T09:00", "v1=3"],
    ["16T09:02", "v2=3"],
    ["16T18:00", "v1=0", "v2=0"],
    ["17T09:00", "v1=3", "v2=3"],
    ["17T18:00", "v2=0"],
    ["18T11:00", "v2=3"],
    ["18T18:00", "v2=0"],
    ["19T09:00", "v2=3"],
    ["19T18:30", "v2=0"],
  ].flatMap(([time, ...texts]) => texts.map((text) => ({ now: Date.parse(march(time)), text })));
  assert.deepEqual(
    sent.filter(({ now }) => now < Date.parse(march("20T00:00"))),
    expected,
  );

  const { reserved_hours, sessions, session_hours, cost } = bill([
    { id: "while the rise was late", start: march("18T10:00"), end: march("18T12:00") },
    { id: "while the drop was late", start: march("19T18:15"), end: march("19T20:00") },
  ]);
  // Three containers came two hours late, and left half an hour late.
  assert.equal(reserved_hours, 599.5 - 3 * 2 + 3 * 0.5);
  assert.deepEqual([sessions.map(({ id }) => id), session_hours], [["while the rise was late"], 2]);
  assertClose(cost, (reserved_hours + session_hours) * (0.5 * 0.04 + 0.005), "cost");
});
