import { rewindOf, standingCommits } from "@scarlet/events";
import type { Line } from "../wording/line.ts";
import type { Entry } from "./entry.ts";

/** What an action was, in a few words. */
export function gistOf({ lines, events }: Entry): string | undefined {
  const said = lines.filter(({ kind }) => kind !== "turn" && kind !== "heading");
  // A ruling may say only that the DM acts for someone.
  const line = said.find((it) => it.kind !== "note" || it.tone !== "ruling");
  if (line) return line.kind === "roll" ? line.title : line.text;
  const endsTurn = events.some((event) => event.type === "turnChanged" && event.turn === null);
  return endsTurn ? "The end of a turn" : (said[0] ?? lines[0])?.text;
}

/**
 * Names the action that a rewind took back or brought back, out of the entries before it.
 * A player's pages leave out what was undone, so only one who saw it go can name it.
 */
export function actionMeantBy(rewind: Entry, entries: Entry[]): Line | undefined {
  if (!rewindOf(rewind)) return undefined;
  const earlier = entries.filter(({ seq }) => seq < rewind.seq);
  const [before, after] = [standingCommits(earlier), standingCommits([...earlier, rewind])];
  // They part further back than these entries go.
  if (before[0] !== after[0]) return undefined;
  const shared = before.filter((entry, index) => entry === after[index]).length;
  const taken = before.length > shared;
  const [first, ...rest] = (taken ? before : after).slice(shared).flatMap((entry) => gistOf(entry) ?? []);
  if (!first) return undefined;
  const what = `“${first.replace(/\.$/, "")}”${rest.length > 0 ? ", and what followed" : ""}`;
  return { kind: "note", tone: "aside", text: `${taken ? "Taken" : "Brought"} back: ${what}.` };
}
