import { EMPTY_STATE, type Game, type Refusal, type Roll } from "@scarlet/events";
import { orRefusal, refuse } from "../play/refusal.ts";
import type { Chance } from "./chance.ts";
import { readChart } from "./chart.ts";
import { evaluate, type Roller, repeated, working } from "./formula.ts";

/** What the roll is for, as in "2d6+1 for luck" or "d20 # listening". It stays on the card. */
const REASON = /(\sfor\s|#).*/is;

export function freeRoll(game: Game, text: string, chance: Chance, chart?: boolean): Roll {
  const roll: Roller = (count, sides) => repeated(count, () => ({ sides, face: chance.roll(sides, "free") }));
  const worked = evaluate(text.replace(REASON, ""), roll, (name) =>
    refuse(`"${name}" has no value in a free roll. Type its number.`, "malformed"),
  );
  const card: Roll = { purpose: "free", label: text.trim(), ...working(worked, "") };
  return chart ? { ...card, charted: readChart(game, worked) } : card;
}

/** Rolls typed dice notation away from any table. */
export function rollDice(
  text: string,
  chance: Chance,
  { chart }: { chart?: boolean } = {},
): { ok: true; roll: Roll } | Refusal {
  return orRefusal(() => ({ ok: true, roll: freeRoll(EMPTY_STATE.game, text, chance, chart) }));
}
