import { type Handshake, Id } from "@scarlet/events";
import { limitHit } from "../running/tally.ts";
import type { EventStore } from "../stores/store.ts";
import { Allowances } from "./allowance.ts";
import { hashOf, type KeyRecord, roleOf, sameHash } from "./keys.ts";
import { networkOf } from "./network.ts";

/** A request turned away, with a sentence for the person who made it. */
export class Denied extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

export const NO_SUCH_TABLE = "There is no such table on this server. Check the link.";
export const REPLACED = "This link has been replaced. Ask the DM for the new one.";

function tooManyFailures(guesser: string): Denied {
  limitHit("failedKeysPerMinute", { address: guesser.replace("host ", "") });
  return new Denied(429, "Too many wrong keys came from your address. Wait a minute.");
}

/** Checks every key, for sockets and HTTP alike. */
export class Gate {
  private readonly failures: Allowances;
  private readonly hostHash: string;

  constructor(
    private readonly store: EventStore,
    hostKey: string,
    failedKeysPerMinute: number,
  ) {
    this.hostHash = hashOf(hostKey);
    this.failures = new Allowances(failedKeysPerMinute / 60, failedKeysPerMinute);
  }

  /** A host may have chosen a guessable key, so an address that keeps failing is refused unchecked. */
  admitHost(address: string, key: string): void {
    const guesser = `host ${networkOf(address)}`;
    if (this.failures.isSpent(guesser)) throw tooManyFailures(guesser);
    if (key && sameHash(this.hostHash, hashOf(key))) return;
    throw this.fail(guesser, new Denied(401, "That is not the host key. Open the link that the server printed."));
  }

  /** A right key always works: it cannot be guessed, and behind a tunnel a whole group shares a stranger's address. */
  async admit(address: string, { table, key, seat }: Handshake) {
    const record = await this.recordOf(address, table);
    const role = roleOf(record.hashes, key);
    if (role) return { role, record, retired: false };
    const former = roleOf(record.retired, key);
    // Whether the token holds a seat is for the log to say.
    if (former === "player" && seat) return { role: former, record, retired: true };
    const reason = former ? REPLACED : "That key does not open this table. Ask the DM for the link.";
    throw this.fail(networkOf(address), new Denied(401, reason));
  }

  async recordOf(address: string, table: string): Promise<KeyRecord> {
    const stored = Id.safeParse(table).success ? await this.store.record(table) : undefined;
    if (!stored) throw this.fail(networkOf(address), new Denied(404, NO_SUCH_TABLE));
    return JSON.parse(stored);
  }

  private fail(guesser: string, denied: Denied): Denied {
    return this.failures.of(guesser).take() ? denied : tooManyFailures(guesser);
  }
}
