import { hindranceTo } from "@scarlet/client";
import { byId, type Creature, type Game } from "@scarlet/events";
import { type Action, legalActions } from "@scarlet/rules";
import { useTable } from "../table/store.ts";
import { choose } from "./aim.ts";

/** An action as the bar shows it. It is plain data, so a button renders again only when it would look different. */
export interface Offer extends Pick<Action, "key" | "label" | "group" | "detail" | "obstacle"> {
  actor: string;
  aim: Action["aim"]["kind"];
  ends: boolean;
}

export function offersFor(game: Game, actor: Creature): Offer[] {
  const all = Array.from(legalActions(game, actor), (action): Offer => {
    const { key, label, group, detail, aim } = action;
    const ends = group === "turn" && action.command().type === "endTurn";
    return {
      key,
      label,
      group,
      detail,
      ends,
      actor: actor.id,
      aim: aim.kind,
      obstacle: hindranceTo(game, actor, action),
    };
  });
  // Fray is thrown every round, so it keeps a button however many weapons there are.
  const main = all.find(({ group }) => group === "attack");
  const rank = (offer: Offer) => (offer === main ? 0 : offer.key === "fray" ? 1 : 2);
  return all.sort((a, b) => rank(a) - rank(b));
}

export function take(offer: Offer): void {
  const { game } = useTable.getState().state;
  const actor = byId(game.creatures, offer.actor);
  const action = actor && [...legalActions(game, actor)].find(({ key }) => key === offer.key);
  if (action) choose(actor, action);
}
