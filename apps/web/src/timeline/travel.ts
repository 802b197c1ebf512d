import type { Live } from "@scarlet/client";
import type { Ack } from "@scarlet/events";
import { messageOf } from "../controls/use-task.ts";
import { goLive } from "../replay/cursor.ts";
import { explain } from "../table/send.ts";
import { session } from "../table/session.ts";
import { useTable } from "../table/store.ts";

let underWay = false;

/** Runs a rewind until it shows, or says why it threw. A second press before then is a double click, and does nothing. */
export async function travel(rewind: () => Promise<Ack>): Promise<Live | undefined> {
  if (underWay) return undefined;
  underWay = true;
  try {
    const { epoch } = useTable.getState().state.table;
    // Whoever rewinds wants to see the result.
    goLive();
    const ack = await rewind();
    if (ack.ok) return await session().connection.until(({ state }) => state.table.epoch > epoch);
  } catch (error) {
    explain(messageOf(error));
  } finally {
    underWay = false;
  }
  return undefined;
}
