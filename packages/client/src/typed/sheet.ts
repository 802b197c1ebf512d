import type { Creature, Game } from "@scarlet/events";
import {
  type Action,
  armourClass,
  describeXp,
  isHero,
  legalActions,
  nameOf,
  riskDiceLeft,
  riskPool,
  slotsOf,
} from "@scarlet/rules";
import { conditionOf } from "./look.ts";

const HEADINGS: [Action["group"], string][] = [
  ["attack", "Attacks"],
  ["stance", "Stances"],
  ["deed", "Deeds"],
  ["spell", "Spells"],
  ["item", "Items"],
];

/** A creature's numbers and what it can use, as far as the view tells them. */
export function sheetLines(game: Game, creature: Creature): string[] {
  const armour = armourClass(game, creature);
  const lines = [`${nameOf(creature)}: ${conditionOf(game, creature)}${armour ? `, AC ${armour.total}` : ""}.`];
  if (isHero(creature)) {
    const risk = `${riskDiceLeft(game, creature)} of ${riskPool(game, creature)} Risk Dice`;
    lines.push(`Level ${creature.level}, ${describeXp(creature.hero.xp)} XP, ${risk}.`);
  }
  for (const { caster, spellLevel, left, most } of slotsOf(game, creature))
    lines.push(`Level ${spellLevel} ${caster} slots: ${left} of ${most}.`);
  const actions = [...legalActions(game, creature)];
  for (const [group, heading] of HEADINGS) {
    const listed = actions
      .filter((action) => action.group === group)
      .map(({ label, detail }) => (detail ? `${label} (${detail})` : label));
    if (listed.length > 0) lines.push(`${heading}: ${listed.join("; ")}.`);
  }
  return lines;
}
