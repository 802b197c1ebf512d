import { dequal } from "dequal/lite";
import { copyGame, copyWith } from "../copying.ts";
import { byId } from "../roster.ts";
import type { Game } from "../state.ts";

const keep = <T>(next: T, held: T | undefined): T => (dequal(next, held) ? (held as T) : next);

/** Changes `copy`. */
function keepParts<T extends object>(copy: T, held: T | undefined): T {
  for (const key in copy) copy[key] = keep(copy[key], held?.[key]);
  return keep(copy, held);
}

/**
 * A game that was read afresh, as after a rewind, with every part that equals one of `held` replaced by that very
 * object. Whatever was worked out or drawn from such a part, such as a map's lines of sight, then still counts.
 */
export function keepingUnchanged(fresh: Game, held: Game): Game {
  const game = copyGame(fresh);
  game.scenes = fresh.scenes.map((scene) => keepParts(copyWith(scene, {}), byId(held.scenes, scene.id)));
  game.creatures = fresh.creatures.map((creature) => keep(creature, byId(held.creatures, creature.id)));
  return keepParts(game, held);
}
