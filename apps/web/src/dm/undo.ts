import { findRedo, findUndo } from "@scarlet/client";
import type { Ack, Reveal, UndoUnit } from "@scarlet/events";
import { listed } from "@scarlet/rules";
import { messageOf } from "../controls/use-task.ts";
import { goLive } from "../replay/cursor.ts";
import { explain, send } from "../table/send.ts";
import { session } from "../table/session.ts";
import { useTable } from "../table/store.ts";
import { previewOf } from "./previews.ts";

const MOST_NAMED = 6;

const REVEALS: Record<Reveal["kind"], (name: string) => string> = {
  creature: (name) => name,
  fog: () => "more of the map",
  handout: (name) => `the handout “${name}”`,
  scene: (name) => `the scene “${name}”`,
};

export function warningOf(reveals: Reveal[]): string {
  const named = reveals.slice(0, MOST_NAMED).map(({ kind, name }) => REVEALS[kind](name));
  if (reveals.length > MOST_NAMED) named.push(`${reveals.length - MOST_NAMED} more`);
  return `The players have already seen ${listed(named)}.`;
}

let underWay = false;

/** Runs a rewind until it shows, or says why it threw. A second press before then is a double click, and does nothing. */
export async function travel(rewind: () => Promise<Ack>): Promise<void> {
  if (underWay) return;
  underWay = true;
  try {
    const { epoch } = useTable.getState().state.table;
    // Whoever rewinds wants to see the result.
    goLive();
    const ack = await rewind();
    if (ack.ok) await session().connection.until(({ state }) => state.table.epoch > epoch);
  } catch (error) {
    explain(messageOf(error));
  } finally {
    underWay = false;
  }
}

export const undo = (unit: UndoUnit) =>
  travel(async () => {
    const { log } = session();
    const to = await findUndo(log, unit);
    if (to === undefined) throw new Error(`There is no ${unit} to undo.`);
    const { reveals } = await previewOf(to);
    const ack = await send({ type: "rewind", to });
    if (ack.ok && reveals.length > 0) explain(`Undone. ${warningOf(reveals)}`);
    return ack;
  });

/** Asks ahead what an undo would take back. The undo itself reports any failure. */
export async function foreseeUndo(): Promise<void> {
  const to = await findUndo(session().log, "action").catch(() => undefined);
  if (to !== undefined) void previewOf(to);
}

export const redo = () =>
  travel(async () => {
    const to = await findRedo(session().log);
    if (to === undefined) throw new Error("There is nothing to redo.");
    return send({ type: "rewind", to });
  });
