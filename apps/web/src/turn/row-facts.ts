import { oncePer } from "@scarlet/client";
import type { Creature, Game } from "@scarlet/events";
import { armourClass, nameOf, roundsLeft, usesChart } from "@scarlet/rules";
import { placesIn } from "../table/store.ts";
import { sitterOf } from "./portrait.tsx";

function factsOf(game: Game, creature: Creature) {
  const { hp, maxHp, hero, effects } = creature;
  const place = placesIn(game).get(creature.id);
  return {
    name: nameOf(creature),
    sitter: sitterOf(creature),
    health: { hp, maxHp },
    unit: hero || !usesChart(game) ? "HP" : "HD",
    armour: armourClass(game, creature)?.total,
    badges: effects.map((effect) => ({ id: effect.id, name: effect.name, rounds: roundsLeft(game, effect) })),
    acting: place?.acting,
    done: place?.done,
  };
}

/** All that a creature's row shows of the game, as plain data. */
export const rowFacts = oncePer(factsOf);
