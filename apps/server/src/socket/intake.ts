import type { Socket as Wire } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { ClientMessages, Refusal } from "@scarlet/events";
import type { WebSocket } from "ws";
import type { Limits } from "../access/limits.ts";
import { limitHit } from "../running/tally.ts";
import { refusal } from "../table/refusals.ts";
import type { Caller } from "./guest.ts";
import { packAnswer } from "./parcel.ts";
import type { Ration } from "./ration.ts";

export type Line = Caller["conn"];

export interface Heard {
  name: keyof ClientMessages;
  message: unknown;
  /** Empty if no answer is wanted. */
  answerId: string;
}

/** A socket without a key may send one packet, of this size at most. */
const GREETING_BYTES = 16_000;
/** Messages and bytes are only counted up to here, and then charged together. */
const [FREE_MESSAGES, FREE_BYTES] = [32, 32_000];
/** A socket that is charged again this soon gives way to other work, even within its ration. */
const BUSY_MS = 50;
/** ws would wait 30 seconds for an answer to its goodbye, reading and buffering all the while. */
const GOODBYE_MS = 2000;

const EVENTS: Record<keyof ClientMessages, true> = { command: true, gesture: true, remark: true };
const KNOWN_EVENT = new RegExp(`^2(\\d{0,15})\\[\\s*"(?:${Object.keys(EVENTS).join("|")})"`);
/** Any event, with or without binary attachments, and the id of the answer that it asks for. */
const ANY_EVENT = /^(?:2|5\d{1,9}-)(\d{0,15})\[/;

const UNKNOWN = refusal("malformed", `The event must be one of ${Object.keys(EVENTS).join(", ")}.`);
const BINARY = refusal("malformed", "A message must be plain JSON, with nothing binary in it.");
const STOPPING = refusal("unavailable", "This server is stopping. Send this again once you are reconnected.");

/**
 * Stands between one connection and socket.io, which would parse whatever came, as fast as it came. What is too large
 * or of no known kind is refused unparsed, and the rest skips socket.io's dispatch, which cost a tenth of a command.
 * A socket past its ration is not read for a while, so its sender waits.
 */
export class Intake {
  stopping = false;
  hear?: (heard: Heard) => void;
  private readonly wire: Wire;
  private readonly websocket: WebSocket;
  private ration?: Ration;
  private greeted = false;
  private messages = 0;
  private bytes = 0;
  private chargedAt = 0;
  /** Set while paused, for the rest of what had been read. */
  private held?: unknown[];

  constructor(
    private readonly line: Line,
    limits: Limits,
  ) {
    this.wire = line.request.socket;
    ({ websocket: this.websocket } = line.request as unknown as { websocket: WebSocket });
    this.wire.on("data", ({ length }) => {
      this.bytes += length;
      if (this.bytes > FREE_BYTES) this.charge();
    });
    // engine.io shows each packet here first, and then passes on only those of type "message".
    line.on("packet", (packet: { type: string; data: unknown }) => {
      if (packet.type !== "message") this.count();
      else if (!this.letsThrough(packet.data)) packet.type = "noop";
    });
    // ws answers every ping by itself, read or not.
    this.websocket.on("ping", () => (this.wire.writableLength > limits.backlogBytes ? this.cutOff() : this.count()));
    line.on("close", () => setTimeout(() => this.cutOff(), GOODBYE_MS).unref());
  }

  /** Its key has been checked. */
  admit(ration: Ration): void {
    this.ration = ration;
  }

  pause(until: Promise<unknown>): void {
    this.held = [];
    this.websocket.pause();
    void until.then(() => this.resume());
  }

  cutOff(): void {
    this.wire.destroy();
  }

  private resume(): void {
    const { held = [] } = this;
    this.held = undefined;
    this.chargedAt = Date.now();
    for (const data of held)
      if (this.line.readyState === "open" && this.letsThrough(data)) this.line.emit("data", data);
    if (!this.held) this.websocket.resume();
  }

  private letsThrough(data: unknown): boolean {
    if (this.held) {
      this.held.push(data);
      return false;
    }
    this.count();
    // The attachments of a binary event, which was refused at its head.
    if (typeof data !== "string") return false;
    if (!this.ration) return this.isGreeting(data);
    const answerId = data.length > this.ration.longest || this.stopping ? undefined : KNOWN_EVENT.exec(data)?.[1];
    if (answerId === undefined) this.refuse(data, this.ration);
    else this.open(data, answerId);
    return false;
  }

  private open(data: string, answerId: string): void {
    let parts: [Heard["name"], unknown];
    try {
      parts = JSON.parse(data.slice(1 + answerId.length));
    } catch {
      this.line.close();
      return;
    }
    this.hear?.({ name: parts[0], message: parts[1], answerId });
  }

  private refuse(data: string, ration: Ration): void {
    const [isEvent, answerId] = ANY_EVENT.exec(data) ?? [];
    if (!isEvent) this.line.close();
    const why = isEvent && this.faultOf(data, ration);
    if (why && answerId) this.line.write(packAnswer(answerId, why).packet);
  }

  /** socket.io would run each further greeting through the door, and every one could take a new seat. */
  private isGreeting(data: string): boolean {
    const first = !this.greeted && data.length <= GREETING_BYTES;
    this.greeted = true;
    if (!first) this.cutOff();
    return first && !this.wire.destroyed;
  }

  private faultOf(data: string, { longest, longestBy, table }: Ration): Refusal {
    if (this.stopping) return STOPPING;
    if (data.length <= longest) return data.startsWith("5") ? BINARY : UNKNOWN;
    limitHit(longestBy, { table });
    return refusal("limit", `The message is larger than ${longest} bytes.`);
  }

  private count(): void {
    if (++this.messages > FREE_MESSAGES) this.charge();
  }

  private charge(): void {
    if (!this.ration) this.cutOff();
    else if (!this.held) {
      const wait = this.ration.charge(this.messages, this.bytes);
      [this.messages, this.bytes] = [0, 0];
      if (wait > 0) this.pause(sleep(wait, undefined, { ref: false }));
      else if (Date.now() - this.chargedAt < BUSY_MS) this.pause(this.ration.busy.wait());
      this.chargedAt = Date.now();
    }
  }
}
