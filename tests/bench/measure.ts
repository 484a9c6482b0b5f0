const ROUNDS = 15;
const WARM_UP_MS = 150;
const ROUND_MS = 25;
/** A job too slow for all its rounds stops after this long, with at least three. */
const BUDGET_MS = 3000;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs `job` on one input after another for `duration`, and gives the milliseconds a call. */
function round(job, duration) {
  const start = performance.now();
  let calls = 0;
  let elapsed = 0;
  do {
    job.run(job.inputs[job.cursor++ % job.inputs.length]);
    calls++;
    elapsed = performance.now() - start;
  } while (elapsed < duration);
  job.spent += elapsed;
  return elapsed / calls;
}

/** The median milliseconds a call of each function. They take turns, so that a busy moment slows all alike. */
export function timeEach(inputs, functions) {
  const jobs = functions.map((run) => ({ run, inputs, cursor: 0, spent: 0, times: [] }));
  for (const job of jobs) round(job, WARM_UP_MS);
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const job of jobs) if (turn < 3 || job.spent < BUDGET_MS) job.times.push(round(job, ROUND_MS));
  }
  return jobs.map((job) => median(job.times));
}

/** Times a call of the package. A refusal is quick, so it must not pass for an answer. */
export function timeCall(inputs, call) {
  const checked = (input) => {
    const result = call(input);
    if (!result.ok) throw new Error(`The benchmark's input was refused: ${JSON.stringify(result.errors)}`);
  };
  return timeEach(inputs, [checked])[0];
}
