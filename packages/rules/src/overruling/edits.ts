import type { Creature, Game } from "@scarlet/events";
import { powerOf } from "../effects/powers.ts";
import { callingOf } from "../heroes/calling.ts";

/** What the log may say of a creature: all of it when `secret`, and else only what players have. */
function factsOf(game: Game, creature: Creature, secret: boolean): string[] {
  const { name, side, hero, monster, tags, secrets } = creature;
  const block = secret || side === "party" ? monster : undefined;
  return [
    `the name ${name}`,
    !hero && side === "party" && "a place in the party",
    hero && callingOf(game, hero),
    ...(hero?.powers.map((id) => powerOf(game, id)?.name) ?? []),
    ...(hero?.traits.map((trait) => `${trait.name} +${trait.bonus}`) ?? []),
    ...[...(block?.attacks ?? []), ...(block?.abilities ?? [])].map((each) => each.name),
    ...(hero ? [] : tags),
    secret && secrets?.hideArmorClass && "hidden armour class",
  ].filter((fact) => typeof fact === "string");
}

/** ": adds Fire Ball; removes Sleep", or nothing where the change has no short name. */
export function describeEdit(game: Game, before: Creature, after: Creature, secret: boolean): string {
  // Turning a foe into an ally, or back, must not read out its stat block.
  const alike = before.side === after.side;
  const [was = [], is = []] = [before, after].map((it) =>
    factsOf(game, alike ? it : { ...it, monster: undefined }, secret),
  );
  const list = (words: string, facts: string[], others: string[]) => {
    const changed = facts.filter((fact) => !others.includes(fact));
    return changed.length > 0 ? `${words} ${changed.join(", ")}` : [];
  };
  const told = [list("adds", is, was), list("removes", was, is)].flat().join("; ");
  return told && `: ${told}`;
}
