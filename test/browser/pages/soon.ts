import { expect } from "vitest";

/** Looks again and again until the expectation holds. */
export const soon = <T>(look: () => T) => expect.poll(look, { timeout: 30_000 });
