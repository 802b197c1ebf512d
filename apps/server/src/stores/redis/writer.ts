import { Redis } from "ioredis";
import type { Append, Appended, Entry, Head } from "../store.ts";
import { keyOf, PARTS, REPLY_TIMEOUT_MS, type RedisAddress, reconnectDelay } from "./layout.ts";
import { SCRIPTS } from "./scripts.ts";

declare module "ioredis" {
  interface RedisCommander<Context> {
    appendEntry(...keysAndArguments: (string | number)[]): Promise<number>;
    keepSnapshot(...keysAndArguments: (string | number)[]): Promise<null>;
    swapRecord(key: string, expected: string, record: string): Promise<number>;
    pretendToWrite(): Promise<number>;
  }
}

/** The connection that turns wait for: every write, and the small reads that go with one. */
export async function connectWriter(address: RedisAddress, sender: string) {
  const redis = new Redis("url" in address ? address.url : address.path, {
    scripts: SCRIPTS,
    lazyConnect: true,
    connectTimeout: REPLY_TIMEOUT_MS,
    commandTimeout: REPLY_TIMEOUT_MS,
    // A connection that died without a word is replaced. What it had in flight is sent again, which an append allows.
    socketTimeout: REPLY_TIMEOUT_MS,
    // During an outage the actor is told at once, and the command doesn't take effect minutes later.
    enableOfflineQueue: false,
    retryStrategy: reconnectDelay,
    // Being ready includes having loaded the data, which is polled this often.
    maxLoadingRetryTime: 100,
  });

  // `connect` only ever says "Connection is closed"; the cause comes as an event.
  let cause: unknown;
  redis.on("error", (error) => {
    cause = error;
  });
  await redis.connect().catch((error) => {
    cause ??= error;
  });
  if (cause) {
    redis.disconnect();
    throw cause;
  }

  /**
   * Sends the commands of one turn of the event loop together, so that they share a system call and a sync.
   * ioredis's auto-pipelining does too, but holds each batch back until the one before is answered.
   */
  function batched() {
    const { stream } = redis;
    if (!stream.writableCorked) {
      stream.cork();
      setImmediate(() => stream.uncork());
    }
    return redis;
  }

  return {
    async append(table: string, { after, entry, commandId, mark }: Append): Promise<Appended> {
      const reply = await batched().appendEntry(
        keyOf(table, "log"),
        keyOf(table, "commands"),
        keyOf(table, "marks"),
        keyOf(table, "doorbell"),
        commandId,
        after.seq,
        after.id,
        entry.id,
        entry.body,
        sender,
        ...(mark === undefined ? [] : [mark]),
      );
      if (reply === 0) return { outcome: "stored", seq: entry.seq };
      return reply < 0 ? { outcome: "conflict" } : { outcome: "duplicate", seq: reply };
    },

    async seqOfCommand(table: string, commandId: string) {
      const seq = await batched().zscore(keyOf(table, "commands"), commandId);
      return seq === null ? undefined : Number(seq);
    },

    async head(table: string): Promise<Head> {
      const [last] = await batched().xrevrange(keyOf(table, "log"), "+", "-", "COUNT", 1);
      return { seq: Number.parseInt(last?.[0] ?? "0", 10), id: last?.[1][1] ?? "" };
    },

    async saveSnapshot(table: string, foldVersion: number, { seq, id, body }: Entry) {
      await redis.keepSnapshot(keyOf(table, "snapshots"), keyOf(table, "fold"), foldVersion, seq, `${id}\n${body}`);
    },

    async saveRecord(table: string, record: string) {
      await redis.set(keyOf(table, "record"), record);
    },

    swapRecord: async (table: string, expected: string, record: string) =>
      (await redis.swapRecord(keyOf(table, "record"), expected, record)) === 1,

    tell(table: string, news: string) {
      batched()
        .spublish(keyOf(table, "doorbell"), sender + news)
        .catch(() => {});
    },

    record: async (table: string) => (await redis.get(keyOf(table, "record"))) ?? undefined,

    async remove(table: string) {
      await redis.unlink(PARTS.map((part) => keyOf(table, part)));
    },

    async checkWritable() {
      await redis.pretendToWrite();
    },

    /** The text of INFO. Hosted servers often forbid it, or CONFIG. */
    info: () => redis.info().catch(() => ""),

    async setting(name: string) {
      const [, value] = await redis.config("GET", name).catch(() => []);
      return value;
    },

    async close() {
      await redis.quit().catch(() => redis.disconnect());
    },
  };
}
