import type { Command } from "@scarlet/events";
import type { Moment, Proposal } from "../table/live-table.ts";
import { refusal } from "../table/refusals.ts";
import { archiveOf } from "./archive.ts";
import { startOfPlay } from "./sessions.ts";

const OVERTAKEN = refusal("stale", "Someone else has written on this page since you opened it.");

/** The rules allow these commands, but only the log knows a page's latest version, or when play really began. */
export async function againstTheLog(now: Moment, command: Command, proposal: Proposal): Promise<Proposal> {
  if (!proposal.ok) return proposal;
  if (command.type === "writePage") {
    const latest = (await archiveOf(now)).books[command.book].get(command.page)?.versions.at(-1) ?? 0;
    return latest === command.base ? proposal : OVERTAKEN;
  }
  if (now.state.table.session.open) return proposal;
  const lastEnd = (await archiveOf(now)).sessions.findLast(({ moment }) => moment === "end")?.seq ?? 0;
  // This also makes a second click on "End" harmless.
  if (lastEnd === now.head.seq) return refusal("impossible", "Nothing has happened since the last session ended.");
  const since = await startOfPlay(now, lastEnd);
  return {
    ...proposal,
    events: proposal.events.map((event) => (event.type === "sessionEnded" ? { ...event, since } : event)),
  };
}
