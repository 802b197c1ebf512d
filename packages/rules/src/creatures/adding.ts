import { byId, type Creature, type Game, type HeroRecord, LIMITS, type Square, type StatBlock } from "@scarlet/events";
import { labelSeen } from "../encounter/joining.ts";
import { arrivalOf, freeSquaresNear } from "../map/placing.ts";
import type { Play } from "../play/play.ts";
import { refuse } from "../play/refusal.ts";
import type { Orders } from "../play/rule.ts";
import { checkSheet, checkStatBlock } from "./checking.ts";
import { makeHero, makeMonster, type Placing } from "./making.ts";

/** Finds room for newcomers around a square, or else apart from the other side. */
function findRoom(
  game: Game,
  side: Creature["side"],
  count: number,
  size: number,
  at?: Square,
  sceneId?: string,
): Placing[] {
  const scene = byId(game.scenes, sceneId ?? game.scene) ?? refuse("There is no such scene.");
  if (game.creatures.length + count > LIMITS.creatures)
    refuse(`A table holds at most ${LIMITS.creatures} creatures.`, "limit");
  const squares = freeSquaresNear(game, scene.id, at ?? arrivalOf(game, scene, side), count, size);
  if (squares.length < count) refuse(`There is room for only ${squares.length} more there.`);
  return squares.map((square) => ({ scene: scene.id, at: square }));
}

/** Adds one monster at each place. Among enough of a kind, the last is their leader. */
export function addMonsters(
  play: Play,
  block: StatBlock,
  places: Placing[],
  extras: Partial<Pick<Creature, "side" | "hidden">>,
): void {
  const { leader } = block;
  // Lurkers are counted apart from those in the open, or a leader would tell players that there are more.
  const band = play.game.creatures.filter(
    (other) => other.scene === places[0]?.scene && other.hp > 0 && other.hidden === Boolean(extras.hidden),
  );
  const led = band.some(({ name }) => name === leader?.block.name);
  const needsLeader =
    leader && !led && band.filter(({ name }) => name === block.name).length + places.length >= leader.among;
  const added = places.map((place, index) =>
    makeMonster(
      play,
      place,
      needsLeader && index === places.length - 1 ? { ...block, ...leader.block } : block,
      extras,
    ),
  );
  for (const creature of added) play.emit({ type: "creatureAdded", creature });
  labelSeen(play, added);
}

/** Puts a hero on a square, or else beside the party. */
export function addHero(play: Play, record: HeroRecord & { at?: Square }, id = play.newId()): Creature {
  const { game } = play;
  const beside = game.creatures.find(({ side, scene }) => side === "party" && scene === game.scene);
  const place = findRoom(game, "party", 1, 1, record.at ?? beside?.at)[0] ?? refuse("There is no room there.");
  const hero = makeHero(game, id, place, record.name, record.sheet, record);
  play.emit({ type: "creatureAdded", creature: { ...hero, hp: record.hp ?? hero.hp } });
  return hero;
}

export const addingOrders: Orders<"addMonsters" | "addHero"> = {
  addMonsters(play, { block, count, at, scene, side = "foes", hidden = false }) {
    checkStatBlock(play.game, block);
    addMonsters(play, block, findRoom(play.game, side, count, block.size ?? 1, at, scene), { side, hidden });
  },
  addHero(play, command) {
    checkSheet(play.game, command.sheet);
    addHero(play, command);
  },
};
