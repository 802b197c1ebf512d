import { findRedo, findUndo } from "@scarlet/client";
import type { UndoUnit } from "@scarlet/events";
import { messageOf } from "../controls/use-task.ts";
import { explain, send } from "../table/send.ts";
import { session } from "../table/session.ts";
import { useTable } from "../table/store.ts";

let underWay = false;

/** A second press before the first has shown is a double click, and undoes nothing more. */
async function rewindTo(find: () => Promise<number | undefined>, nowhere: string): Promise<void> {
  if (underWay) return;
  underWay = true;
  try {
    const { epoch } = useTable.getState().state.table;
    const to = await find();
    if (to === undefined) explain(nowhere);
    else if ((await send({ type: "rewind", to })).ok)
      await session().connection.until(({ state }) => state.table.epoch > epoch);
  } catch (error) {
    explain(messageOf(error));
  } finally {
    underWay = false;
  }
}

export const undo = (unit: UndoUnit) => rewindTo(() => findUndo(session().log, unit), `There is no ${unit} to undo.`);

export const redo = () => rewindTo(() => findRedo(session().log), "There is nothing to redo.");
