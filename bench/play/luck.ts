import type { Chance } from "@scarlet/rules";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Luck extends Chance {
  roll(sides: number): number;
  below(limit: number): number;
  among<T>(things: readonly T[]): T;
}

export function luckOf(seed: number): Luck {
  const generator = xoroshiro128plus(seed);
  const below = (limit: number) => uniformInt(generator, 0, limit - 1);
  return {
    below,
    among: <T>(things: readonly T[]) => things[below(things.length)] as T,
    roll: (sides) => 1 + below(sides),
    id: () => below(36 ** 8).toString(36),
  };
}
