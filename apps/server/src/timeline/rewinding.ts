import {
  byId,
  type EventOf,
  forkOf,
  type Game,
  type Refusal,
  type RewindPreview,
  revealsIn,
  type Viewer,
} from "@scarlet/events";
import { isCreatureCommand, isSeen } from "@scarlet/rules";
import type { Moment, Proposal, Step } from "../table/live-table.ts";
import { refusal } from "../table/refusals.ts";
import { along, namesOf, type Stretch, seenOf } from "./along.ts";

/** A rewind of any length is allowed, but only this many of its commits are looked at to describe it. */
const MOST_DESCRIBED = 1000;
const MOST_SHOWN = 60;

/** One answer for every cause, since the cause may be something that the DM did in secret. */
const ASK_THE_DM = refusal(
  "forbidden",
  "Only the DM can rewind this. You can take back your own last action if it rolled and revealed nothing.",
);

export function noSuchCommit({ head }: Moment, seq?: number): Refusal | undefined {
  if (seq === undefined || (seq >= 1 && seq <= head.seq)) return undefined;
  return refusal("impossible", `There is no commit ${seq}. The log runs from 1 to ${head.seq}.`);
}

/** What a rewind to `to` would take back, what it would bring back, and the game it would leave. */
async function journey({ head, log }: Moment, to: number): Promise<{ taken: Stretch; restored: Step[]; game: Game }> {
  const fork = forkOf(await log.lineTo(head.seq, 0), await log.lineTo(to, 0));
  const taken = await along(log, head.seq, fork, MOST_DESCRIBED);
  if (fork === to) return { taken, restored: [], game: taken.start.game };
  const { steps, more } = await along(log, to, fork, MOST_DESCRIBED);
  return { taken: { ...taken, more: taken.more || more }, restored: steps, game: (await log.stateAt(to)).game };
}

export async function previewRewind(now: Moment, to: number, viewer: Viewer): Promise<RewindPreview> {
  const { taken, restored } = await journey(now, to);
  const shown = taken.steps.slice(0, MOST_SHOWN);
  const reveals = revealsIn(seenOf(taken.steps).flatMap(({ events }) => events));
  return {
    taken: taken.steps.length,
    restored: restored.length,
    more: taken.more,
    commits: seenOf(shown, viewer),
    names: namesOf([taken.start, ...shown.map(({ after }) => after)]),
    reveals: [...new Map(reveals.map((it) => [`${it.kind} ${it.name}`, it])).values()],
  };
}

/** Everyone hears this, so it counts only what the players saw, and names only a creature that they still see. */
function accountOf({ steps, more }: Stretch, restored: Step[], game: Game): EventOf<"rewound">["account"] {
  const { encounter } = game;
  if (more) return { encounter };
  const seen = seenOf(steps);
  const first = steps.find(({ commit }) => commit.seq === seen[0]?.seq)?.commit.command;
  const actor = first && isCreatureCommand(first) ? byId(game.creatures, first.creature) : undefined;
  const acted = actor && isSeen(game, actor);
  return { encounter, taken: seen.length, restored: seenOf(restored).length, ...(acted && { creature: actor.id }) };
}

/** The one action that this player may take back by rewinding to `to`, if there is one. */
function ownLastAction({ steps, more }: Stretch, { seat }: Viewer): Step | undefined {
  const last = steps.at(-1);
  const [seen, ...others] = seenOf(steps);
  if (more || !last || seen?.seq !== last.commit.seq || others.length > 0) return undefined;
  const { by, dice, events, command } = last.commit;
  const rolled = dice !== undefined || command?.type === "answer" || events.some(({ type }) => type === "rolled");
  return by === seat && !rolled && revealsIn(seen.events).length === 0 ? last : undefined;
}

/** The rules know who may ask for a rewind, but only the log knows the game that it returns to. */
export async function rewind(now: Moment, proposal: Proposal, to: number, actor: Viewer): Promise<Proposal> {
  if (!proposal.ok) return proposal;
  const asDm = actor.powers === "dm";
  const nowhere = noSuchCommit(now, to);
  if (nowhere) return asDm ? nowhere : ASK_THE_DM;
  const { taken, restored, game } = await journey(now, to);
  const { table } = proposal.state;
  const rewound = (event: Omit<EventOf<"rewound">, "type" | "epoch">, game: Game): Proposal => ({
    ...proposal,
    events: [{ type: "rewound", epoch: table.epoch, ...event }],
    state: { table, game },
  });
  if (asDm) return rewound({ to, account: accountOf(taken, restored, game) }, game);

  const own = restored.length === 0 && !now.state.game.paused && ownLastAction(taken, actor);
  if (!own) return ASK_THE_DM;
  // Whatever the DM did unseen before that action stays.
  const { game: before } = own.before;
  return rewound({ to: own.commit.seq - 1, account: { encounter: before.encounter, taken: 1, own: true } }, before);
}
