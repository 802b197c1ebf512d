import { isGameCommit, redoTarget, standingCommits, type UndoUnit, undoTarget } from "@scarlet/events";
import type { Entry, Log } from "./log.ts";

/** Where to rewind to undo an action, turn or round. Undefined when there is nothing to undo. */
export const findUndo = (log: Log, unit: UndoUnit) => log.search((entries) => undoTarget(entries, unit));

/** Where to rewind to take back the last undo. */
export const findRedo = (log: Log) => log.search(redoTarget, (entries) => entries.some(isGameCommit));

/** The moments that a replay stops at. The commits that found a table have no sender, and count as one. */
function moments(entries: Entry[]): number[] {
  const standing = standingCommits(entries);
  const founded = standing.findLastIndex((entry) => !entry.by);
  return standing.slice(Math.max(founded, 0)).map(({ seq }) => seq);
}

/** The moment before `seq`, or before the present. Undefined at the start of the game. */
export const findStepBack = (log: Log, seq?: number) =>
  log.search((entries) => {
    const all = moments(entries);
    const from = seq ?? all.at(-1) ?? 0;
    return all.findLast((moment) => moment < from);
  });

/** The moment after `seq`. Undefined when that is the present. */
export const findStepForward = (log: Log, seq: number) =>
  moments(log.pages.getState().entries)
    .slice(0, -1)
    .find((moment) => moment > seq);
