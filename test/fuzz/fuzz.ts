import fc from "fast-check";
import { expect } from "vitest";

/** `FUZZ_TIMES=100 FUZZ_SEED=7` looks far longer, and elsewhere. */
const { FUZZ_TIMES = "1", FUZZ_SEED = "1" } = process.env;

export const cases = (count) => ({ seed: Number(FUZZ_SEED), numRuns: count * Number(FUZZ_TIMES) });

/** Runs a property that tells whether its input was understood, as some must be. */
export function fuzz(inputs, count, understands) {
  let understood = 0;
  fc.assert(
    fc.property(inputs, (input) => {
      if (understands(input)) understood++;
    }),
    cases(count),
  );
  expect(understood).toBeGreaterThan(count / 20);
}
