import { Id, type Role } from "@scarlet/events";
import { LRUCache } from "lru-cache";
import type { EventStore } from "../stores/store.ts";
import { Allowance } from "./allowance.ts";
import { hashOf, type KeyRecord, roleOf, sameHash } from "./keys.ts";

/** A request turned away, with a sentence for the person who made it. */
export class Denied extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

const tooManyFailures = () => new Denied(429, "Too many wrong keys came from your address. Wait a minute.");

/** Checks every key, for sockets and HTTP alike. */
export class Gate {
  private readonly failures = new LRUCache<string, Allowance>({ max: 10_000 });
  private readonly hostHash: string;

  constructor(
    private readonly store: EventStore,
    hostKey: string,
    private readonly failedKeysPerMinute: number,
  ) {
    this.hostHash = hashOf(hostKey);
  }

  /** A host may have chosen a guessable key, so an address that keeps failing is refused unchecked. */
  admitHost(address: string, key: string): void {
    const guesser = `host ${address}`;
    if (this.failures.get(guesser)?.isSpent()) throw tooManyFailures();
    if (key && sameHash(this.hostHash, hashOf(key))) return;
    throw this.fail(guesser, new Denied(401, "That is not the host key. Open the link that the server printed."));
  }

  /** A right key always works: it cannot be guessed, and behind a tunnel a whole group shares a stranger's address. */
  async admit(address: string, table: string, key: string): Promise<{ role: Role; record: KeyRecord }> {
    const stored = Id.safeParse(table).success ? await this.store.record(table) : undefined;
    if (!stored) throw this.fail(address, new Denied(404, "There is no such table on this server. Check the link."));
    const record: KeyRecord = JSON.parse(stored);
    const role = roleOf(record, key);
    if (!role) throw this.fail(address, new Denied(401, "That key does not open this table. Ask the DM for the link."));
    return { role, record };
  }

  private fail(guesser: string, denied: Denied): Denied {
    const allowance =
      this.failures.get(guesser) ?? new Allowance(this.failedKeysPerMinute / 60, this.failedKeysPerMinute);
    this.failures.set(guesser, allowance);
    return allowance.take() ? denied : tooManyFailures();
  }
}
