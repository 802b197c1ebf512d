import { randomInt, randomUUID } from "node:crypto";

/** Dice and ids from the system's cryptographic source. Node pools the entropy of both calls, so they are cheap. */
export const secureChance = {
  roll: (sides: number): number => randomInt(sides) + 1,
  /** Eight URL-safe characters, from the twelve leading hex digits of a UUID, which are all random. */
  id: (): string => Buffer.from(randomUUID().slice(0, 13).replace("-", ""), "hex").toString("base64url"),
};
