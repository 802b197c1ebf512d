import { isGameCommit, redoTarget, standingCommits, type UndoUnit, undoTarget } from "@scarlet/events";
import type { Log } from "./log.ts";

/** How far back a player's own last action is looked for. */
const MOST_ENTRIES = 1000;

/** Where to rewind to undo an action, turn or round. Undefined when there is nothing to undo. */
export const findUndo = (log: Log, unit: UndoUnit) => log.search((entries) => undoTarget(entries, unit));

/** Where to rewind to take back the last undo. */
export const findRedo = (log: Log) => log.search(redoTarget, (entries) => entries.some(isGameCommit));

/** The last action of this seat that still stands. */
export const findOwnAction = (log: Log, seat: string | undefined) =>
  log.search(
    (entries) => standingCommits(entries).findLast(({ by }) => by === seat),
    (entries) => entries.length > MOST_ENTRIES,
  );
