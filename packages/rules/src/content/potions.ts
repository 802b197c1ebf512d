import type { Power } from "@scarlet/events";
import { grant, inflict, mod, turns } from "./shorthand.ts";

export const POTIONS: Power[] = [
  {
    id: "healing-potion",
    name: "Healing potion",
    kind: "potion",
    text: "Heals d6+1.",
    steps: [{ do: "heal", amount: "d6+1" }],
  },
  {
    id: "speed-potion",
    name: "Potion of speed",
    kind: "potion",
    text: "Doubles your movement for 3 turns.",
    steps: [grant(turns(3), mod("speedPercent", 200))],
  },
  {
    id: "invisibility-potion",
    name: "Potion of invisibility",
    kind: "potion",
    text: "You are invisible for 6 turns, or until you attack or cast.",
    steps: [inflict("invisible", turns(6))],
  },
];
