import { randomInt, randomUUID } from "node:crypto";
import type { Commit } from "@scarlet/events";
import type { Chance } from "@scarlet/rules";

/** Dice and ids from the system's cryptographic source. Node pools the entropy of both calls, so they are cheap. */
export const secureChance = {
  roll: (sides: number): number => randomInt(sides) + 1,
  /** Eight URL-safe characters, from the twelve leading hex digits of a UUID, which are all random. */
  id: (): string => Buffer.from(randomUUID().slice(0, 13).replace("-", ""), "hex").toString("base64url"),
};

export type Drawn = Pick<Commit, "dice" | "ids">;

/** Notes in `drawn` all that `source` gives out. */
export function recorded(source: Chance): { chance: Chance; drawn: Drawn } {
  const drawn: Drawn = {};
  const chance: Chance = {
    roll(sides, key) {
      const face = source.roll(sides, key);
      drawn.dice ??= {};
      drawn.dice[key] ??= [];
      drawn.dice[key].push(face);
      return face;
    },
    id() {
      const id = source.id();
      drawn.ids ??= [];
      drawn.ids.push(id);
      return id;
    },
  };
  return { chance, drawn };
}
