import { Redis } from "ioredis";
import type { WholeStore } from "../whole-store.ts";
import { keyOf } from "./layout.ts";
import { linesTo } from "./lines.ts";
import { CONNECTION, type Primary, type Topology } from "./primary.ts";

const WAIT_MS = 2000;

/** WAIT blocks its connection, so it has one of its own, and all who come during one WAIT share the next. */
function dialWaiter({ door, name }: Primary, hangUp: () => void, wanted: number) {
  // No reconnecting: sent again on a new connection, WAIT would have no write to wait for, and succeed at once.
  const redis = new Redis({ ...CONNECTION, ...door, retryStrategy: null });
  redis.on("error", hangUp).on("end", hangUp);
  let last: Promise<unknown> = Promise.resolve();
  let next: { barriers: Map<string, Promise<unknown>>; tables: Set<string>; waited: Promise<void> } | undefined;

  function nextRound() {
    const tables = new Set<string>();
    const barriers = new Map<string, Promise<unknown>>();
    const waited = last.then(async () => {
      next = undefined;
      for (const table of tables) barriers.set(table, redis.barrier(keyOf(table, "barrier")));
      const [confirmed] = await Promise.all([redis.wait(wanted, WAIT_MS), Promise.allSettled(barriers.values())]);
      if (confirmed < wanted) throw new Error(`Only ${confirmed} of ${wanted} replicas of ${name} confirmed a write.`);
    });
    last = waited.catch(() => {});
    return { tables, barriers, waited };
  }

  return {
    /** Resolves once the replicas have all that the primary has now. */
    async confirm(table?: string) {
      next ??= nextRound();
      const { tables, barriers, waited } = next;
      if (table !== undefined) tables.add(table);
      await waited;
      // A barrier is refused if its table has left this primary, and fails no other table.
      if (table !== undefined) await barriers.get(table);
    },
    end: () => redis.disconnect(),
  };
}

/**
 * The methods whose answer lets a server acknowledge something, made to wait for `wanted` replicas first.
 * When they reject for want of replicas the write still stands on the primary, so a duplicate has to wait too.
 */
export function awaitingReplicas(store: WholeStore, topology: Topology, wanted: number): Partial<WholeStore> {
  const waiterAt = linesTo((primary, hangUp) => dialWaiter(primary, hangUp, wanted));

  async function confirmed<T>(table: string, write: () => Promise<T>, counts = (_: T) => true): Promise<T> {
    const primary = topology.primaryOf(table);
    const result = await write();
    if (!counts(result)) return result;
    // The replicas of a new primary can confirm nothing about the old one.
    if (topology.primaryOf(table) !== primary) throw new Error("The primary changed before a write was confirmed.");
    await waiterAt(primary).confirm(table);
    return result;
  }

  return {
    append: (table, append) =>
      confirmed(
        table,
        () => store.append(table, append),
        ({ outcome }) => outcome !== "conflict",
      ),
    seqOfCommand: (table, id) =>
      confirmed(
        table,
        () => store.seqOfCommand(table, id),
        (seq) => seq !== undefined,
      ),
    saveRecord: (table, record) => confirmed(table, () => store.saveRecord(table, record)),
    swapRecord: (table, expected, record) => confirmed(table, () => store.swapRecord(table, expected, record), Boolean),
    remove: (table) => confirmed(table, () => store.remove(table)),
    async checkWritable() {
      await store.checkWritable();
      await Promise.all(topology.primaries().map((primary) => waiterAt(primary).confirm()));
    },
  };
}
