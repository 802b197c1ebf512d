import type { Game, Hero, Sheet } from "@scarlet/events";
import { cellOf, numberOf } from "../numbers/settings.ts";
import { modifierFor } from "./classes.ts";

export const PACK = "Backpack";
const ARMOURS = ["none", "leather", "scale", "chain", "plate"];

/** Loads, and armour weights, from least to most. */
export const WEIGHTS = { none: 0, light: 1, moderate: 2, heavy: 3 } as const;
export type Load = keyof typeof WEIGHTS;
const LOADS = Object.keys(WEIGHTS) as Load[];

export const wornArmourClass = (game: Game, sheet: Sheet): number =>
  cellOf(game, "armour", ARMOURS.indexOf(sheet.armour));
export const armourWeight = (game: Game, sheet: Sheet): number =>
  cellOf(game, "armour", ARMOURS.indexOf(sheet.armour), 1);

export const wearsPack = (hero: Hero): boolean => !hero.dropped.some(({ what }) => what === PACK);

export function loadOf(game: Game, hero: Hero): Load {
  const sheet = hero.hero;
  const packed = wearsPack(hero);
  const pounds = (sheet.heldPounds ?? 0) + (packed ? sheet.lootPounds : 0);
  const strength = modifierFor(game, sheet.scores.str);
  if (strength < 0 && (sheet.armour !== "none" || pounds > numberOf(game, "weakPounds"))) return "heavy";
  const excess = pounds - Math.max(0, strength) * numberOf(game, "strongPounds");
  const rows =
    Number(packed) +
    Number(excess >= numberOf(game, "moderatePounds")) +
    Number(excess >= numberOf(game, "heavyPounds"));
  return LOADS[rows] ?? "heavy";
}
