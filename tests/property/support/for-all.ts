// PROPERTY_SCALE multiplies the number of samples, and PROPERTY_SEED picks other samples.
const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const FIRST_SEED = Number(process.env.PROPERTY_SEED ?? 1);

/** Random choices that depend only on the seed. */
export function seeded(seed) {
  let state = Math.imul(seed, 0x2545f491);
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
  const int = (low, high) => low + Math.floor(next() * (high - low + 1));
  const pick = (items) => items[int(0, items.length - 1)];
  return {
    int,
    pick,
    chance: (probability) => next() < probability,
    oneOf: (...makers) => pick(makers)(),
    list: (low, high, make) => Array.from({ length: int(low, high) }, (_, index) => make(index)),
    /** `fields` or nothing, for spreading into an object. */
    maybe: (probability, fields) => (next() < probability ? fields : {}),
  };
}

/**
 * Checks `count` samples, each made from its own seed. A failure names the seed and the sample.
 * Returns the set of what `check` returned, so that a test can show that it met each kind of outcome.
 */
export function forAll(count, make, check) {
  const outcomes = new Set();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count * SCALE; seed++) {
    const sample = make(seeded(seed));
    try {
      for (const outcome of [check(sample)].flat()) outcomes.add(outcome);
    } catch (cause) {
      throw new Error(`PROPERTY_SEED=${seed} fails on ${JSON.stringify(sample)}\n${cause.message}`, { cause });
    }
  }
  return outcomes;
}
