import type { Creature, Part } from "@scarlet/events";
import { nameOf } from "../creatures/creature.ts";
import { usesChart, worthOf } from "../dice/chart.ts";
import { sumOfParts } from "../dice/formula.ts";
import { spendPoints } from "../effects/lasting.ts";
import { edgeOf, flagOf, gather, isStanding } from "../effects/modifiers.ts";
import { fire } from "../effects/triggers.ts";
import { dealHarm } from "../harm/harm.ts";
import { passOn } from "../harm/sharing.ts";
import { isSeen } from "../map/index.ts";
import { numberOf } from "../numbers/settings.ts";
import type { Play } from "../play/play.ts";
import { offerReaction } from "../powers/reactions.ts";
import { riskOffer, rollRiskDie } from "../powers/risk-dice.ts";
import { contend, type Result } from "../saves/contest.ts";
import { plural } from "../wording.ts";
import { attacking, type Blow, defending, hitParts, sneakName } from "./blow.ts";
import { criticalExtra, type Damage, rollDamage } from "./damage.ts";
import { rangeObstacle } from "./weapons.ts";

/** Rolls to hit, and lets the target do what it can about a hit. */
export function rollToHit(play: Play, blow: Blow): Result | undefined {
  const { game } = play;
  const { attacker, target } = blow;
  const decoys = flagOf(game, target, "decoys", defending(blow));
  if (decoys?.effect) {
    play.note(`${nameOf(attacker)} strikes one of ${nameOf(target)}'s images, and it vanishes.`, [attacker, target], {
      rule: decoys.rule,
    });
    spendPoints(play, target.id, decoys.effect, 1);
    return undefined;
  }
  const needs = numberOf(game, "toHit");
  const situation = { tags: ["to-hit", ...blow.tags], other: target };
  const result = contend(play, {
    card: {
      purpose: "hit",
      label: blow.sneak ? `${sneakName(blow.sneak)} with ${blow.weapon.name.toLowerCase()}` : blow.weapon.name,
      by: attacker.id,
      against: target.id,
    },
    count: 1,
    sides: 20,
    parts: hitParts(game, blow) ?? [],
    needs,
    edge: edgeOf(game, attacker, situation),
    situation,
  });
  if (!result.won) return undefined;
  const gap = result.natural === 20 ? Number.POSITIVE_INFINITY : result.total - needs + 1;
  const dodge = offerReaction(
    play,
    target.id,
    "isHit",
    () => `${nameOf(attacker)} hits ${nameOf(target)} with ${result.total}.`,
    { gap, other: attacker },
  );
  if (!dodge || dodge.shift < gap) return result;
  play.note(`${dodge.name} turns the ${result.total} into ${result.total - dodge.shift}: a miss.`, [attacker, target], {
    rule: dodge.rule,
  });
  return undefined;
}

/** Offers only the amounts of points that would raise the damage. */
function withPoints(play: Play, blow: Blow, damage: Damage): Damage {
  let result = damage;
  for (const { effect, name, rule } of gather(
    play.game,
    play.now(blow.attacker.id),
    "pointsToDamage",
    attacking(blow),
  )) {
    const worth = (points: number) => worthOf(play.game, { ...result.amount, flat: result.amount.flat + points });
    const useful = Array.from({ length: Math.min(effect?.points ?? 0, 30) }, (_, index) => index + 1).filter(
      (points) => worth(points) > worth(points - 1),
    );
    const { points } = play.ask(
      "damage",
      {
        creature: blow.attacker.id,
        question: `The blow would deal ${worth(0)}. Spend points of ${name}?`,
        offer: `points:${rule}:damage`,
      },
      [
        { key: "accept", label: "Keep them", points: 0 },
        ...useful.map((points) => ({
          key: String(points),
          label: `${plural(points, "point")} to deal ${worth(points)}`,
          points,
        })),
      ],
    );
    if (!effect || points === 0) continue;
    spendPoints(play, blow.attacker.id, effect, points);
    result = {
      ...result,
      parts: [...result.parts, { name, amount: points, rule }],
      total: result.total + points,
      amount: { ...result.amount, flat: result.amount.flat + points },
    };
  }
  return result;
}

/** A hero may spend a Risk Die against the extra damage of a monster's critical hit. */
function criticalParts(play: Play, blow: Blow, damage: Damage): Part[] {
  const { attacker, target } = blow;
  const added = criticalExtra(play.game, blow);
  const [replaced, raised] = usesChart(play.game)
    ? []
    : damage.dice.slice(damage.dice.findLastIndex((die) => die.dropped));
  const extra = added || (replaced?.dropped && raised ? raised.face - replaced.face : 0);
  const parts: Part[] = added ? [{ name: "critical", amount: added, rule: "criticals" }] : [];
  if (extra === 0 || attacker.hero) return parts;
  const question = `${nameOf(attacker)}'s critical hit adds ${extra} damage.`;
  const { key } = play.ask("critical", { creature: target.id, question }, [
    { key: "accept", label: "Let it stand" },
    ...riskOffer(play.game, play.now(target.id), "soften", "Soften it"),
  ]);
  if (key === "accept") return parts;
  return [
    ...parts,
    {
      name: "Risk Die",
      amount: -Math.min(extra, rollRiskDie(play, target.id, "Softening a critical hit")),
      rule: "risk-dice",
    },
  ];
}

/** What is left over from a kill goes to foes whom the same roll would have hit, without what applied only to the first. */
function overflow(play: Play, blow: Blow, natural: number, amount: number): void {
  const tags = blow.tags.filter((tag) => tag !== blow.sneak);
  const wouldHit = (target: Creature) =>
    natural === 20 ||
    natural + sumOfParts(hitParts(play.game, { ...blow, target, tags, sneak: undefined, charge: false }) ?? []) >=
      numberOf(play.game, "toHit");
  const reach = blow.ranged ? blow.weapon.range : undefined;
  passOn(play, {
    name: "Overflow",
    by: blow.attacker.id,
    amount,
    open: () =>
      foesOf(play, blow.attacker).filter(
        (foe) => !rangeObstacle(play.game, blow.attacker, foe, reach) && wouldHit(foe),
      ),
    tagsAgainst: () => tags,
  });
}

/** The standing enemies that players can see. Left-over damage never finds a lurker. */
export const foesOf = ({ game }: Pick<Play, "game">, creature: Creature): Creature[] =>
  game.creatures.filter(
    (other) =>
      other.side !== creature.side && other.scene === creature.scene && isStanding(game, other) && isSeen(game, other),
  );

function land(play: Play, blow: Blow, { natural, critical }: Result): number {
  const { attacker, target, weapon } = blow;
  const card = { purpose: "damage", label: weapon.name, by: attacker.id, against: target.id } as const;
  const damage = withPoints(play, blow, rollDamage(play.game, blow, play.roller(card), critical));
  const dice = damage.amount;
  const amount = worthOf(play.game, dice);
  play.show(Object.assign(damage, card, { charted: usesChart(play.game) ? amount : undefined }));
  const parts = critical ? criticalParts(play, blow, damage) : undefined;
  const { dealt, excess } = dealHarm(play, target.id, { amount, dice, parts, by: attacker.id, tags: blow.tags });
  if (excess > 0 && attacker.hero && blow.sneak !== "backstab") overflow(play, blow, natural, excess);
  if (weapon.onHit && play.now(target.id).hp > 0) {
    play.depth++;
    play.around.runSteps(play, weapon.onHit, {
      power: "attacks",
      name: weapon.name,
      tags: [],
      user: attacker.id,
      targets: [target.id],
      givens: { DEALT: dealt },
    });
    play.depth--;
  }
  fire(play, attacker.id, "hits", { situation: attacking(blow), givens: { DEALT: dealt } });
  fire(play, target.id, "isHit", { situation: defending(blow), givens: { LOST: dealt } });
  return dealt;
}

/** Resolves one attack from the d20 to its last consequence, and returns the damage dealt. */
export function strike(play: Play, blow: Blow, ...doings: string[]): number {
  const { attacker, target, weapon } = blow;
  if (blow.ranged && weapon.ammunition) play.count(attacker.id, weapon.ammunition, -1);
  if (blow.ranged && weapon.thrown) dropAt(play, attacker.id, weapon.name, target);
  const result = rollToHit(play, blow);
  const dealt = result ? land(play, blow, result) : 0;
  play.tally(attacker.id, ...doings, "attacked", ...(result ? (result.critical ? ["hit", "critical"] : ["hit"]) : []));
  fire(play, attacker.id, "attacks", { situation: attacking(blow) });
  return dealt;
}

export function dropAt(play: Play, id: string, what: string, { at }: Pick<Creature, "at">): void {
  play.change(id, { dropped: [...play.now(id).dropped, { what, at }] });
}
