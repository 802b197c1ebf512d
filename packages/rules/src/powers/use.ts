import { type Aim, type CommandOf, type Creature, copyWith, type Game, type Power, type Step } from "@scarlet/events";
import { dropAt } from "../attack/strike.ts";
import { hasDone, nameOf } from "../creatures/creature.ts";
import type { Casting } from "../effects/casting.ts";
import { impose, shrugsOff } from "../effects/lasting.ts";
import { gather } from "../effects/modifiers.ts";
import { powerOf } from "../effects/powers.ts";
import { standingOf } from "../effects/standing.ts";
import { everyStep } from "../effects/step-tree.ts";
import { fire } from "../effects/triggers.ts";
import { type TurnMove, turnSteps } from "../machines/turn-machine.ts";
import { isSeen } from "../map/index.ts";
import type { Play } from "../play/play.ts";
import { refuse } from "../play/refusal.ts";
import type { Rule } from "../play/rule.ts";
import { rollChance } from "../saves/percent.ts";
import { isActing, outsideFight, stepObstacle, takeStep } from "../turns/turn.ts";
import { askForRuling, costObstacle, type Paid, pay, spendUse, stepsOf } from "./cost.ts";
import { aimedAt, aimObstacle, resolveTargets } from "./targeting.ts";

export const DUAL = "dual-activation";

export const knownPower = (game: Game, creature: Creature, id: string): Power | undefined =>
  standingOf(game, creature).powers.find((power) => power.id === id);

/** An overruling DM can let a creature use what it never learnt. */
const anyPower = (game: Game, creature: Creature, id: string): Power =>
  knownPower(game, creature, id) ??
  powerOf(game, id) ??
  refuse(`This table has no deed, spell or item called "${id}".`);

/** Whether it is something to do, rather than something that merely holds or is offered by a prompt. */
export const isUsable = (power: Power): boolean =>
  power.id !== DUAL &&
  !power.reactions?.length &&
  (Boolean(power.steps?.length) ||
    ["deed", "spell", "potion"].includes(power.kind) ||
    power.takes !== undefined ||
    power.uses !== undefined);

const verbs = new WeakMap<Power, Set<Step["do"]>>();

function does(power: Power, verb: Step["do"]): boolean {
  if (!verbs.has(power)) verbs.set(power, new Set(everyStep(power.steps).map((step) => step.do)));
  return verbs.get(power)?.has(verb) ?? false;
}

/** What using the power takes from a turn. */
export function turnMoveOf(power: Power): TurnMove | undefined {
  const takes = power.takes ?? (power.kind === "deed" ? "free" : "action");
  if (takes === "anyTime") return undefined;
  if (takes === "fullRound") return "COMMIT";
  if (takes === "free") return does(power, "leap") ? "LEAP" : "EXTRA";
  return power.kind === "stance" ? "DEFEND" : power.kind === "potion" ? "QUAFF" : "ACTION";
}

/** Why this power cannot be used now on anything at all. */
export function powerObstacle(game: Game, user: Creature, id: string): string | undefined {
  const power = anyPower(game, user, id);
  if (!knownPower(game, user, id)) return `${nameOf(user)} does not have ${power.name}.`;
  if (!isUsable(power))
    return power.reactions?.length
      ? `${power.name} is offered when its moment comes.`
      : `${power.name} works by itself.`;
  const move = turnMoveOf(power);
  const forFights = power.kind === "stance" || does(power, "attack");
  return (
    (forFights ? outsideFight(game, user) : undefined) ??
    (move && stepObstacle(game, user, move)) ??
    costObstacle(game, user, power)
  );
}

export function dualObstacle(game: Game, user: Creature, first: string, second: string): string | undefined {
  const powers = [first, second].map((id) => anyPower(game, user, id));
  if (!knownPower(game, user, DUAL))
    return costObstacle(game, user, anyPower(game, user, DUAL)) ?? "Only a hero has Dual Activation.";
  if (hasDone(game, user, DUAL)) return "Dual Activation works once a round.";
  if (first === second || powers.some(({ kind }) => kind !== "deed"))
    return "Dual Activation needs two different deeds.";
  if (powers.every((power) => turnMoveOf(power) === "ACTION")) return "Both of those deeds take the action.";
  // The second may be one that has to follow the first.
  const doings = [...(user.tally.clock === game.clock ? user.tally.doings : []), first];
  return powerObstacle(game, { ...user, tally: { clock: game.clock, doings } }, second);
}

/** Magic resistance and immunities turn a power away before any of it lands. Help is never resisted. */
function withstands(play: Play, casting: Casting, power: Power, id: string): boolean {
  const who = power.target?.who;
  if (id === casting.user && !power.target?.area) return false;
  const target = play.now(id);
  if (who === "ally" || who === "friend") return false;
  if (shrugsOff(play, target, casting.tags, power.name)) return true;
  const percent = casting.tags.includes("magic")
    ? Math.max(0, ...gather(play.game, target, "magicResistance").map(({ amount }) => amount))
    : 0;
  if (percent === 0 || !rollChance(play, id, "Magic resistance", percent, target.side === "foes")) return false;
  play.note(`${nameOf(target)} resists ${power.name}.`, [target], { rule: "damage-types" });
  return true;
}

function unleash(play: Play, id: string, power: Power, aim: Aim, paid: Paid): void {
  const user = play.now(id);
  const steps = stepsOf(power, paid);
  askForRuling(play, user, power, paid);
  if (steps.length === 0) return;
  const tags = [...paid.tags, ...(power.tags ?? []), ...(power.target?.area ? ["area"] : [])];
  const casting: Casting = {
    power: power.id,
    name: power.name,
    tags,
    user: id,
    targets: [],
    at: aimedAt(play.game, user, aim),
    givens: { ...paid.givens },
  };
  const aimed = resolveTargets(play, casting, user, power, aim);
  const spared = new Set([...new Set(aimed)].filter((target) => withstands(play, casting, power, target)));
  const targets = aimed.filter((target) => !spared.has(target));
  for (const batch of power.target?.repeats ? targets.map((target) => [target]) : [targets])
    play.around.runSteps(play, steps, copyWith(casting, { targets: batch }));
}

/** A potion drunk In Defense is fumbled on a 1. */
function fumbles(play: Play, user: Creature, potion: Power): boolean {
  const card = { purpose: "chance", label: "Drinking In Defense", by: user.id } as const;
  const dice = play.roll(card, 1, 20);
  const total = dice[0]?.face ?? 1;
  play.show({ ...card, dice, parts: [], total, outcome: total > 1 ? "success" : "failure" });
  impose(play, "drinking", [user.id], user.id);
  if (total > 1) return false;
  const { key } = play.ask(
    "potion",
    { question: `${nameOf(user)} drops the ${potion.name.toLowerCase()}. Does it break?` },
    [
      { key: "whole", label: "It rolls away unbroken" },
      { key: "broken", label: "It breaks" },
    ],
  );
  if (key === "whole") dropAt(play, user.id, potion.name, user);
  play.note(`${nameOf(user)} drops the potion, and it ${key === "whole" ? "stays whole" : "breaks"}.`, [user], {
    rule: "potions",
  });
  return true;
}

const VERBS: Partial<Record<Power["kind"], string>> = { spell: "casts", potion: "drinks a", deed: "attempts" };

function announce(play: Play, user: Creature, power: Power, aim: Aim): void {
  // The stance's own effect says so.
  if (power.kind === "stance") return;
  const named = [...new Set(aim.targets)]
    .map((id) => play.now(id))
    .filter((target) => target.id !== user.id && isSeen(play.game, target));
  const at = named.length > 0 && named.length <= 3 ? ` on ${named.map(nameOf).join(", ")}` : "";
  play.note(`${nameOf(user)} ${VERBS[power.kind] ?? "uses"} ${power.name}${at}.`, [user], {
    rule: user.hero ? power.id : undefined,
  });
}

export const useRule: Rule<"use"> = {
  anyTime: (game, user, { power, dual }) =>
    [power, dual?.power ?? power].every((id) => turnMoveOf(anyPower(game, user, id)) === undefined),
  obstacle(game, user, command: CommandOf<"use">) {
    const { dual } = command;
    return (
      powerObstacle(game, user, command.power) ??
      aimObstacle(game, user, anyPower(game, user, command.power), command) ??
      (dual &&
        (dualObstacle(game, user, command.power, dual.power) ??
          aimObstacle(game, user, anyPower(game, user, dual.power), dual)))
    );
  },
  perform(play, user, command) {
    const { id } = user;
    const { turn } = play.game;
    const defending = turn !== null && isActing(play.game, user) && turnSteps.has(turn.step, "defending");
    const uses = [command, ...(command.dual ? [command.dual] : [])].map((aim) => ({
      aim,
      power: anyPower(play.game, user, aim.power),
    }));
    for (const { aim, power } of uses) {
      // Even a deed that needs no turn rolls a die, and so closes the time for stances.
      takeStep(play, id, turnMoveOf(power) ?? "EXTRA");
      announce(play, user, power, aim);
    }
    const [power, second] = uses.map((use) => use.power) as [Power, Power?];
    const paid = pay(play, id, power, second ? "Dual Activation" : power.name);
    if (power.kind === "potion" && defending && fumbles(play, user, power)) return;
    const dual = second && anyPower(play.game, user, DUAL);
    if (second && dual) {
      spendUse(play, id, second);
      spendUse(play, id, dual);
      uses.push({ aim: { power: DUAL }, power: dual });
    }
    const earlier = play.now(id).effects;
    for (const use of uses) unleash(play, id, use.power, use.aim, paid);
    // Casting ends invisibility, but not the invisibility that it has just given.
    if (power.kind === "spell") fire(play, id, "casts", { among: earlier });
  },
};
