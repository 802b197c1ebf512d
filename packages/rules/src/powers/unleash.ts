import { type Aim, copyWith, type Power } from "@scarlet/events";
import { nameOf } from "../creatures/creature.ts";
import type { Casting } from "../effects/casting.ts";
import { shrugsOff } from "../effects/lasting.ts";
import { gather } from "../effects/modifiers.ts";
import type { Play } from "../play/play.ts";
import { rollChance } from "../saves/percent.ts";
import { askForRuling, type Paid, stepsOf } from "./cost.ts";
import { aimedAt, resolveTargets } from "./targeting.ts";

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

export function unleash(play: Play, id: string, power: Power, aim: Aim, paid: Paid): void {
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
