import type { Creature, Effect } from "@scarlet/events";
import { counterOf, nameOf } from "../creatures/creature.ts";
import { endEffect, impose } from "../effects/lasting.ts";
import { canAct } from "../effects/modifiers.ts";
import { refuse } from "../play/refusal.ts";
import type { Orders } from "../play/rule.ts";

export const TORCHES = "torches";
const TORCHLIGHT = "torchlight";

export const torchOf = (creature: Creature): Effect | undefined =>
  creature.effects.find(({ power }) => power === TORCHLIGHT);

export const torchOrders: Orders<"tendTorch"> = {
  tendTorch(play, { creature: id, lit }) {
    const creature = play.now(id);
    const name = nameOf(creature);
    const burning = torchOf(creature);
    if (!lit) return endEffect(play, id, burning ?? refuse(`${name} has no torch burning.`));
    if (!canAct(play.game, creature)) refuse(`${name} is in no state to light a torch.`);
    // Two taps must not burn two torches.
    if (burning?.since === play.game.clock) refuse(`${name} has only just lit one.`);
    if (counterOf(creature, TORCHES) === 0) refuse(`${name} has no torches left.`);
    play.count(id, TORCHES, -1);
    impose(play, TORCHLIGHT, [id]);
  },
};
