import {
  type Ack,
  type CommandOf,
  forkOf,
  isAutomatic,
  isOnLine,
  type KeptDice,
  offerAfter,
  type Refusal,
  type Retake,
  rewindsIn,
} from "@scarlet/events";
import type { LiveTable, Moment, Proposal } from "../table/live-table.ts";
import { refusal } from "../table/refusals.ts";
import { along, namesOf } from "./along.ts";
import { type Automatic, rehearse } from "./rehearse.ts";
import { diceOf, type Take, takesOf } from "./takes.ts";

/** How far back the log is read for an offer, and how many abandoned commits are on offer at a time. */
const REACH = 600;
/** How many actions ahead are tried, to say where a retake would stop. */
const LOOK_AHEAD = 100;

const GONE = refusal("stale", "That action is no longer the next to replay.");
const DIFFERS = refusal("illegal", "That action comes out differently now.");

interface Script {
  tip: number;
  takes: Take[];
  /** The branch goes on past these takes. */
  more: boolean;
  automatic: Automatic;
  names: Retake["names"];
}

/** Takes out of `dice` as many faces as `used` has rolled under each key. */
function spend(dice: KeptDice, used: KeptDice = {}): void {
  for (const [key, faces] of Object.entries(used)) dice[key]?.splice(0, faces.length);
}

async function scriptOf({ head, log, state }: Moment): Promise<Script | undefined> {
  const recent = await log.stretch(Math.max(1, head.seq - REACH), head.seq);
  const offer = offerAfter(recent, rewindsIn(recent));
  if (!offer || offer.tip > head.seq) return undefined;
  const live = await log.lineTo(head.seq, 0);
  const fork = forkOf(live, await log.lineTo(offer.tip, 0));
  const from = Math.max(fork, offer.after - REACH);
  const { start, steps, more } = await along(log, offer.tip, from, 2 * REACH);
  const takes = takesOf(steps.filter(({ commit }) => commit.seq > offer.after));
  // A correction often begins the very turn that the first abandoned action began.
  const opening = takes[0]?.commits[0].command;
  if (opening?.type === "takeTurn" && opening.creature === state.game.turn?.creature) takes.shift();
  const dice = diceOf(
    steps.map(({ commit }) => commit),
    true,
  );
  spend(
    dice,
    diceOf(
      recent.filter(({ seq }) => seq > fork && isOnLine(live, seq)),
      true,
    ),
  );
  const replies = takesOf(steps).flatMap((take) => take.replies.filter(({ topic }) => isAutomatic(topic)));
  const names = namesOf([
    start,
    ...new Map(steps.map(({ after }) => [after.game.creatures.length, after])).values(),
    state,
  ]);
  return { tip: offer.tip, takes, more, automatic: { dice, replies }, names };
}

/** What is on offer, tried on the game as it is now. */
export async function offeredRetake(now: Moment): Promise<Retake | null> {
  const script = await scriptOf(now);
  if (!script) return null;
  const { tip, takes, automatic, names } = script;
  let { state } = now;
  let next: Retake["next"] | undefined;
  let alike = 0;
  for (const take of takes.slice(0, LOOK_AHEAD)) {
    const tried = rehearse(state, take, automatic);
    next ??= tried.attempt;
    if (tried.attempt.verdict !== "same") break;
    spend(automatic.dice, tried.dice);
    state = tried.state;
    alike++;
  }
  return next ? { tip, left: takes.length, alike, next, names } : null;
}

/** An action and the answers to its prompts become one commit, so a retake never stops halfway through one. */
async function retakeNext(now: Moment, { seq, how }: CommandOf<"retake">, later: boolean): Promise<Proposal> {
  const script = await scriptOf(now);
  const take = script?.takes[0];
  if (!script || !take || (!later && take.commits[0].seq !== seq)) return GONE;
  const { attempt, state, replies, dice, ids } = rehearse(now.state, take, script.automatic, how === "fresh");
  if (attempt.verdict === "refused") return refusal("illegal", attempt.reason ?? "");
  if (attempt.verdict === "different" && (how === "one" || how === "all")) return DIFFERS;
  const { tip, takes, more } = script;
  const retaken = { tip, after: takes.length > 1 || more ? attempt.through : tip, replies };
  const [{ by, command }] = take.commits;
  return { ok: true, events: attempt.now, state, by, command, dice, ids, retaken };
}

/** `allowed` judges the sender and the epoch afresh for each action, so a rewind ends a run of them. */
export async function retake(
  table: LiveTable,
  id: string,
  command: CommandOf<"retake">,
  allowed: (now: Moment) => { ok: true } | Refusal,
): Promise<Ack> {
  const submit = (count: number) =>
    table.submit(count ? `${id} ${count}` : id, (now) => {
      const verdict = allowed(now);
      return verdict.ok ? retakeNext(now, command, count > 0) : verdict;
    });
  let last = await submit(0);
  for (let count = 1; last.ok && command.how === "all"; count++) {
    const ack = await submit(count);
    if (!ack.ok) return ack.code === "unavailable" ? ack : last;
    last = ack;
  }
  return last;
}
