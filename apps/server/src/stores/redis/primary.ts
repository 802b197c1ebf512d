import { isIP } from "node:net";
import type { Writable } from "node:stream";
import type { Cluster, Redis } from "ioredis";
import { type Host, hostAndPort, type Login, type RedisAddress } from "./address.ts";
import { REPLY_TIMEOUT_MS, reconnectDelay } from "./layout.ts";
import { SCRIPTS } from "./scripts.ts";

declare module "ioredis" {
  interface RedisCommander<Context> {
    appendEntries(keyCount: number, keys: string[], values: string[], sender: string): Promise<(number | Error)[]>;
    keepSnapshot(...keysAndArguments: (string | number)[]): Promise<null>;
    swapRecord(key: string, expected: string, record: string): Promise<number>;
    pretendToWrite(): Promise<number>;
    barrier(key: string): Promise<number>;
    forbiddenCalls(key: string): Promise<string[]>;
  }
}

/** All that is needed to open a connection to one server. */
export type Door = Login & { db: number } & ({ path: string } | (Host & { tls?: { servername?: string } }));

/** A server that takes writes, for as long as the writer's connection to it lasts. */
export interface Primary {
  name: string;
  door: Door;
  redis: Redis;
  /** Aborts when that connection ends. Another server may have taken over, so all others to it end too. */
  retired: AbortSignal;
}

/**
 * One server, Sentinel or Cluster, behind one face. ioredis alone finds the primaries. Every other connection
 * follows it, so that nothing is ever read from a server that the writes have left.
 */
export interface Topology {
  redis: Redis | Cluster;
  /** These two throw while a primary is out of reach. */
  primaryOf(table: string): Primary;
  primaries(): Primary[];
  /** The writer's sockets. */
  streams(): Writable[];
  /** Asks again who holds which tables. Never rejects. */
  relearn(): Promise<void>;
  /** Rejects if the primaries refuse all keys, as a cluster's do when one of them has failed. */
  checkWhole(): Promise<void>;
}

export const CONNECTION = {
  scripts: SCRIPTS,
  connectTimeout: REPLY_TIMEOUT_MS,
  commandTimeout: REPLY_TIMEOUT_MS,
  // A connection that died without a word is replaced.
  socketTimeout: REPLY_TIMEOUT_MS,
  // Being ready includes having loaded the data, which is polled this often.
  maxLoadingRetryTime: 100,
  // A handoff to another server would leave the other connections behind.
  maintNotifications: "disabled",
} as const;

// During an outage the actor is told at once, and new commands do not pile up to take effect minutes later.
export const WRITER = { lazyConnect: true, enableOfflineQueue: false } as const;

export const outOfReach = () => new Error("Redis is out of reach.");

export function doorOf({ host, port }: Host, { tls, login, db }: RedisAddress): Door {
  // Hosted servers pick their certificate by this name, which Node does not send unasked.
  return { host, port, ...login, db, tls: tls ? { servername: isIP(host) ? undefined : host } : undefined };
}

export function hostIn(key: string): Host {
  const colon = key.lastIndexOf(":");
  return { host: key.slice(0, colon), port: Number(key.slice(colon + 1)) };
}

export function primaryOn(redis: Redis, door: Door): Primary {
  const retirement = new AbortController();
  const retire = () => {
    redis.off("close", retire).off("end", retire);
    retirement.abort();
  };
  redis.on("close", retire).on("end", retire);
  return { name: "path" in door ? door.path : hostAndPort(door), door, redis, retired: retirement.signal };
}

export const LONE_WRITER = {
  ...CONNECTION,
  ...WRITER,
  retryStrategy: reconnectDelay,
  // After a failover behind one name, the old connection leads to a replica.
  reconnectOnError: ({ message }: Error) => message.startsWith("READONLY"),
};

export function onePrimary(redis: Redis, door: () => Door): Topology {
  let primary: Primary | undefined;
  function primaryOf() {
    if (redis.status !== "ready") throw outOfReach();
    if (!primary || primary.retired.aborted) primary = primaryOn(redis, door());
    return primary;
  }
  return {
    redis,
    primaryOf,
    primaries: () => [primaryOf()],
    streams: () => (redis.status === "ready" ? [redis.stream] : []),
    relearn: async () => {},
    checkWhole: async () => {},
  };
}
