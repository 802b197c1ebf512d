import type { ClientMessages, ServerMessages } from "@scarlet/events";
import type { Server, Socket } from "socket.io";
import type { Visitor } from "../access/seats.ts";
import type { LiveTable } from "../table/live-table.ts";

/** Whatever the types say a client should send, it can send anything. */
type Unchecked = Record<keyof ClientMessages, (...parts: unknown[]) => void>;
type Admission = Visitor & { table: LiveTable };

export type Sockets = Server<Unchecked, ServerMessages, never, Admission>;

/** An admitted socket. */
export type Guest = Socket<Unchecked, ServerMessages, never, Admission>;

/** Closes the transport, which a client takes as its cue to reconnect and get a fresh view. */
export const hangUp = (guest: Guest): void => guest.conn.close(true);

/** socket.io would buffer without end for a reader that has stopped. */
export function dropWhenBehind(guest: Guest, backlogBytes: number): void {
  let waiting = 0;
  guest.conn.on("drain", () => {
    waiting = 0;
  });
  guest.conn.on("packetCreate", ({ data = "" }: { data?: string }) => {
    if (waiting > backlogBytes) hangUp(guest);
    waiting += data.length;
  });
}
