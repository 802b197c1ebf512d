import { hasLineOfSight, isFighting } from "@scarlet/rules";
import { actorOf, present } from "../actor.ts";
import { asNamed, pickOne, wordOffers } from "../matching.ts";
import { plainVerb, runsTable, type Speaker, send, type Verb } from "../verb.ts";

const SURPRISES = [
  { name: "heroes surprise", value: "party" },
  { name: "foes surprise", value: "foes" },
] as const;
const RESTS = ["short", "long"] as const;

export const inPeace = (speaker: Speaker): boolean => runsTable(speaker) && !isFighting(speaker.state.game);
const inFight = (speaker: Speaker) => runsTable(speaker) && isFighting(speaker.state.game);

/** What needs the DM's powers. */
export const RUNNING: Verb[] = [
  {
    names: ["fight"],
    takes: "[side with surprise]",
    does: "Start a fight, revealing lurkers in the party’s line of sight",
    when: (speaker) => inPeace(speaker) && present(speaker).some(({ side, hp }) => side === "foes" && hp > 0),
    read(rest, speaker) {
      const here = present(speaker).filter(({ hp }) => hp > 0);
      const party = here.filter(({ side }) => side === "party");
      const reveal = here
        .filter((it) => it.hidden && party.some((hero) => hasLineOfSight(speaker.state.game, hero, it)))
        .map(({ id }) => id);
      const sides = SURPRISES.map(({ name, value }) => ({ name, also: [value], value }));
      return send({ type: "beginFight", reveal, ...(rest && { surprise: pickOne(rest, sides, "side") }) });
    },
    offers: wordOffers(SURPRISES.map(({ name }) => name)),
  },
  plainVerb(["peace", "endfight"], "End the fight", inFight, { type: "endFight" }),
  {
    names: ["rest"],
    takes: "short or long",
    does: "Rest for an hour, or sleep through the night",
    when: inPeace,
    read: (rest) => send({ type: "rest", length: pickOne(rest, asNamed(RESTS), "rest") }),
    offers: wordOffers(RESTS),
  },
  {
    names: ["search"],
    does: "Search the walls close by for secret doors",
    when: inPeace,
    read: (_, speaker) => send({ type: "searchForDoors", creatures: [actorOf(speaker).id] }),
  },
];
