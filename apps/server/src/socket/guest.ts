import type { Socket as Wire } from "node:net";
import type { Table, Viewer } from "@scarlet/events";
import type { Socket } from "socket.io";
import { SeatLost } from "../access/pass.ts";
import type { Visitor } from "../access/seats.ts";
import { limitHit } from "../running/tally.ts";
import type { LiveTable } from "../table/live-table.ts";
import { type Parcel, pack } from "./parcel.ts";

export type Admission = Visitor & { table: LiveTable };
export type Caller = Socket<never, never, never, Admission>;

/** Closes the transport, which a client takes as its cue to reconnect and get a fresh view. */
export const hangUp = (caller: Caller): void => caller.conn.close(true);

const uncork = (wire: Wire): void => wire.uncork();

/** An admitted socket, as something to send to. */
export class Guest {
  readonly viewer: Viewer;
  readonly seatToken?: string;
  private readonly wire: Wire;
  /** Held by engine.io, which would buffer without end for a reader that has stopped. */
  private queued = 0;
  /** One message may be larger than the backlog, or a big table's view could never reach a slow link. */
  private largest = 0;

  constructor(
    readonly caller: Caller,
    private readonly backlogBytes: number,
  ) {
    this.viewer = caller.data.viewer;
    this.seatToken = caller.data.seatToken;
    this.wire = caller.request.socket;
    caller.conn.on("drain", () => {
      this.queued = 0;
    });
    caller.conn.on("packetCreate", ({ data = "" }: { data?: string }) => {
      if (this.queued > backlogBytes + this.largest) this.drop();
      this.queued += data.length;
    });
  }

  /** While engine.io holds nothing back, the frame skips its per-socket work and still keeps its place in line. */
  send({ packet, frame }: Parcel): void {
    const { conn } = this.caller;
    if (frame.length > this.largest) this.largest = frame.length;
    if (this.wire.writableLength > this.backlogBytes + this.largest) this.drop();
    else if (conn.readyState === "open" && conn.transport.writable && this.wire.writable) this.wire.write(frame);
    else conn.write(packet);
  }

  /** Says why, and takes the socket out of its room at once, whether or not it reads that. */
  leaveIfBarred(table: Table): boolean {
    const barred = this.caller.data.pass.bar(table);
    if (barred instanceof SeatLost) hangUp(this.caller);
    else if (barred) {
      this.send(pack("dismissed", barred.message));
      this.caller.disconnect(true);
    }
    return barred !== undefined;
  }

  /** For what is worthless when late. */
  sendUnlessBehind(parcel: Parcel): void {
    if (!this.wire.writableNeedDrain) this.send(parcel);
  }

  /** Lets whatever is sent in this tick, such as a commit and its acknowledgement, leave in one system call. */
  gather(): void {
    this.wire.cork();
    process.nextTick(uncork, this.wire);
  }

  private drop(): void {
    if (this.caller.conn.readyState === "open") limitHit("backlogBytes", { table: this.caller.data.table.id });
    hangUp(this.caller);
  }
}
