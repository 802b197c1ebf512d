import type { Ack, Envelope, State, Viewer } from "@scarlet/events";
import { decide, needsEpoch } from "@scarlet/rules";
import { againstTheLog } from "../campaign/against-the-log.ts";
import { secureChance } from "./chance.ts";
import type { LiveTable, Moment, Proposal } from "./live-table.ts";
import { logger } from "./logger.ts";
import { refusal } from "./refusals.ts";

const STALE = refusal("stale", "The game was rewound just before this arrived. Look at the table and try again.");
const BROKEN = refusal("impossible", "The rules failed on this command, so nothing happened. The server logged why.");

function judge(state: State, { command, epoch }: Envelope, actor: Viewer): Proposal {
  if (needsEpoch(command)) {
    const current = state.table.epoch;
    if (epoch === undefined) {
      return refusal("malformed", `"${command.type}" needs the table's epoch beside its id. It is now ${current}.`);
    }
    if (epoch !== current) return STALE;
  }
  try {
    const decision = decide(state, command, actor, secureChance);
    if (!decision.ok) return decision;
    return { ok: true, events: decision.events, state: decision.state, dice: decision.dice, by: actor.seat, command };
  } catch (err) {
    logger.error({ err, command: command.type }, "The rules threw.");
    return BROKEN;
  }
}

/** The rules allow a rewind, but only the log knows the game that it returns to. */
async function rewind({ head, log }: Moment, proposal: Proposal, to: number): Promise<Proposal> {
  if (!proposal.ok) return proposal;
  if (to < 1 || to > head.seq) {
    return refusal("impossible", `There is no commit ${to} to rewind to. The log runs from 1 to ${head.seq}.`);
  }
  return { ...proposal, state: { table: proposal.state.table, game: (await log.stateAt(to)).game } };
}

/** Decides a command, stores it, shows it to the table, and only then answers. */
export function runCommand(table: LiveTable, envelope: Envelope, actor: Viewer): Promise<Ack> {
  const { id, command } = envelope;
  return table.submit(id, (now) => {
    const proposal = judge(now.state, envelope, actor);
    if (command.type === "writePage" || command.type === "endSession") return againstTheLog(now, command, proposal);
    return command.type === "rewind" ? rewind(now, proposal, command.to) : proposal;
  });
}
