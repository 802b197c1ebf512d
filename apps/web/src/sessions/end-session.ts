import { send } from "../table/send.ts";
import { openTool, useTable } from "../table/store.ts";

/** Ends the game session, and shows its recap. */
export async function endSession(): Promise<void> {
  const { number, open } = useTable.getState().state.table.session;
  if ((await send({ type: "endSession" })).ok) openTool({ key: "sessions", session: open ? number : number + 1 });
}
