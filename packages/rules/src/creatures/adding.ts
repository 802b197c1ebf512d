import {
  byId,
  type Creature,
  type Game,
  type HeroRecord,
  LIMITS,
  type Sheet,
  type Square,
  type StatBlock,
} from "@scarlet/events";
import { usesChart } from "../dice/chart.ts";
import { explode, keptFaces, sum } from "../dice/formula.ts";
import { checkAttacks, checkPower } from "../effects/checking.ts";
import { powerOf } from "../effects/powers.ts";
import { labelSeen } from "../encounter/joining.ts";
import { arrivalOf, freeSquaresNear } from "../map/placing.ts";
import type { Play } from "../play/play.ts";
import { refuse } from "../play/refusal.ts";
import type { Orders } from "../play/rule.ts";
import { checkHoard } from "../treasure/hoard-lines.ts";
import { classNumber, modifierFor, overallLevel } from "./classes.ts";
import { freshToken, namesakeLabel } from "./likeness.ts";

const HERO_SPEED = 30;

type Placing = Pick<Creature, "scene" | "at">;

const blank = (id: string, { scene, at }: Placing) => ({
  id,
  scene,
  at,
  label: "",
  hidden: false,
  size: 1,
  initiative: null,
  tally: { clock: 0, doings: [] },
  effects: [],
  counters: {},
  dropped: [],
});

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

/** A hero is made at level 0 and promoted at once, so the first class and CON both count twice. */
export function heroHitPoints(game: Game, sheet: Sheet): number {
  const constitution = modifierFor(game, sheet.scores.con);
  const gain = (hp: number) => Math.max(1, hp + constitution);
  const first = sheet.classes[0]?.class ?? "fighter";
  return (
    gain(classNumber(game, first, "startingHp")) +
    sum(sheet.classes.map((each) => each.level * gain(classNumber(game, each.class, "levelHp"))))
  );
}

export function checkSheet(game: Game, sheet: Sheet): void {
  if (powerOf(game, sheet.race)?.kind !== "race") refuse(`This table has no race called "${sheet.race}".`, "malformed");
  if (overallLevel(sheet) > 1000) refuse("A hero can have at most 1,000 levels.", "limit");
  checkAttacks(game, sheet.weapons, "Weapon");
}

export function checkStatBlock(game: Game, block: Partial<StatBlock>): void {
  checkAttacks(game, block.attacks ?? [], "Attack");
  for (const ability of block.abilities ?? []) checkPower(game, ability);
  checkHoard(block.hoard ?? []);
  if (block.leader) checkStatBlock(game, block.leader.block);
}

export const heroTags = ({ race }: Sheet): string[] => [
  race === "geppettin" ? "construct" : "living",
  "humanoid",
  race,
];

export function makeHero(
  game: Game,
  id: string,
  place: Placing,
  name: string,
  sheet: Sheet,
  extras: Partial<Pick<Creature, "token" | "maxHp" | "counters">> = {},
): Creature {
  const {
    token = freshToken(game, sheet.classes[0]?.class),
    maxHp = heroHitPoints(game, sheet),
    counters = {},
  } = extras;
  return {
    ...blank(id, place),
    name,
    label: namesakeLabel(game, name),
    token,
    side: "party",
    level: overallLevel(sheet),
    hp: maxHp,
    maxHp,
    speed: HERO_SPEED,
    tags: heroTags(sheet),
    armorClass: null,
    counters,
    hero: sheet,
  };
}

/** A d8 per hit die, and another for each 8. The DM is never asked to roll these by hand. */
function rollHitPoints(play: Play, { hitDice, hitPoints }: StatBlock): number {
  const roll = (count: number, sides: number) =>
    Array.from({ length: count }, () => ({ sides, face: play.around.chance.roll(sides, "hit-points") }));
  return (
    hitPoints ??
    Math.max(
      1,
      sum(keptFaces(hitDice.fraction ? roll(1, 4) : explode(roll(Math.min(hitDice.count, 500), 8), roll))) +
        hitDice.bonus,
    )
  );
}

export function makeMonster(play: Play, place: Placing, listed: StatBlock, extras: Partial<Creature> = {}): Creature {
  const { leader: _, ...block } = listed;
  const hitPoints = rollHitPoints(play, block);
  const level = block.hitDice.count;
  const hp = usesChart(play.game) ? level : hitPoints;
  const { name, speed, tags, armorClass, size = 1, token = "monster" } = block;
  return {
    ...blank(play.newId(), place),
    name,
    token,
    side: "foes",
    size,
    level,
    hp,
    maxHp: hp,
    speed,
    tags,
    armorClass,
    monster: block,
    secrets: { hitPoints },
    ...extras,
  };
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
