import { byId, type Handshake } from "@scarlet/events";
import type { Hall } from "../table/hall.ts";
import type { LiveTable } from "../table/live-table.ts";
import { Denied } from "./gate.ts";
import type { KeyRecord } from "./keys.ts";
import { Pass, REMOVED } from "./pass.ts";
import { logReissues } from "./reissue.ts";
import { seatIdOf, viewerOf } from "./seats.ts";

/** The one way in, for sockets and HTTP alike. */
export async function admission(
  { gate, tables }: Hall,
  address: string,
  credentials: Handshake,
): Promise<{ table: LiveTable; pass: Pass; record: KeyRecord }> {
  let known = await gate.admit(address, credentials);
  const { role } = known;
  const table = await tables.get(credentials.table);
  const logged = table.now.state.table.reissues[role];
  // The link was replaced while the table was being fetched.
  if (logged > known.record.reissues[role]) known = await gate.admit(address, credentials);
  const { record, retired } = known;
  // The server that replaced a link may have died before it could say so.
  await logReissues(table, record);

  const { state } = table.now;
  const { seat: token } = credentials;
  const pass = new Pass(viewerOf(state, role, token), retired ? -1 : Math.max(logged, record.reissues[role]));
  if (token && byId(state.table.departed, seatIdOf(token))?.removed) throw new Denied(403, REMOVED);
  pass.demand(state.table);
  return { table, pass, record };
}
