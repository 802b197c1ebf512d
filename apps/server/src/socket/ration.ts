import type { Role } from "@scarlet/events";
import { Allowance } from "../access/allowance.ts";
import type { Limits } from "../access/limits.ts";
import { limitHit } from "../running/tally.ts";

/** A link's sockets together are read as fast as this many seats may send. */
const SEATS = 10;
const BURST_SECONDS = 5;

/** What the sockets of one link may send between them, so that opening more of them gains a flood nothing. */
export class Ration {
  sockets = 0;
  readonly longestBy: keyof Limits;
  readonly longest: number;
  private readonly messages: Allowance;
  private readonly bytes: Allowance;

  constructor(
    readonly table: string,
    role: Role,
    limits: Limits,
  ) {
    this.longestBy =
      role !== "dm" && limits.playerMessageBytes < limits.messageBytes ? "playerMessageBytes" : "messageBytes";
    this.longest = limits[this.longestBy];
    const messages = SEATS * (limits.commandsPerSecond + limits.gesturesPerSecond);
    this.messages = new Allowance(messages, BURST_SECONDS * messages);
    this.bytes = new Allowance(limits.bytesPerSecond, BURST_SECONDS * limits.bytesPerSecond);
  }

  /** How long the socket that sent this much must wait, in milliseconds. */
  charge(messages: number, bytes: number): number {
    const [forMessages, forBytes] = [this.messages.owe(messages), this.bytes.owe(bytes)];
    if (forMessages > 0) limitHit("commandsPerSecond", { table: this.table });
    if (forBytes > 0) limitHit("bytesPerSecond", { table: this.table });
    return Math.max(forMessages, forBytes);
  }
}
