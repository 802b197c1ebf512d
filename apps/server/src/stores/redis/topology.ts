import { isIP } from "node:net";
import type { Writable } from "node:stream";
import { Cluster, Command, Redis } from "ioredis";
import { type Host, type Login, nameOf, type RedisAddress } from "./address.ts";
import { keyOf, REPLY_TIMEOUT_MS, reconnectDelay } from "./layout.ts";
import { SCRIPTS } from "./scripts.ts";

declare module "ioredis" {
  interface RedisCommander<Context> {
    appendEntry(...keysAndArguments: (string | number)[]): Promise<number>;
    keepSnapshot(...keysAndArguments: (string | number)[]): Promise<null>;
    swapRecord(key: string, expected: string, record: string): Promise<number>;
    pretendToWrite(): Promise<number>;
    barrier(key: string): Promise<number>;
    forbiddenCalls(key: string): Promise<string[]>;
  }
}

/** All that is needed to open a connection to one server. */
type Door = Login & { db: number } & ({ path: string } | (Host & { tls?: { servername?: string } }));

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
const WRITER = { lazyConnect: true, enableOfflineQueue: false } as const;

const SLOTS = 16_384;

const outOfReach = () => new Error("Redis is out of reach.");

function doorOf({ host, port }: Host, { tls, login, db }: RedisAddress): Door {
  // Hosted servers pick their certificate by this name, which Node does not send unasked.
  return { host, port, ...login, db, tls: tls ? { servername: isIP(host) ? undefined : host } : undefined };
}

function hostIn(key: string): Host {
  const colon = key.lastIndexOf(":");
  return { host: key.slice(0, colon), port: Number(key.slice(colon + 1)) };
}

function primaryOn(redis: Redis, door: Door): Primary {
  const retirement = new AbortController();
  const retire = () => {
    redis.off("close", retire).off("end", retire);
    retirement.abort();
  };
  redis.on("close", retire).on("end", retire);
  return { name: "path" in door ? door.path : nameOf(door), door, redis, retired: retirement.signal };
}

const LONE_WRITER = {
  ...CONNECTION,
  ...WRITER,
  retryStrategy: reconnectDelay,
  // After a failover behind one name, the old connection leads to a replica.
  reconnectOnError: ({ message }: Error) => message.startsWith("READONLY"),
};

function onePrimary(redis: Redis, door: () => Door): Topology {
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

const single = (door: Door) => onePrimary(new Redis({ ...LONE_WRITER, ...door }), () => door);

function watchedBySentinels(address: RedisAddress, sentinel: Login & { name: string }): Topology {
  const tls = address.tls ? {} : undefined;
  let [named] = address.hosts;
  const redis = new Redis({
    ...LONE_WRITER,
    ...address.login,
    db: address.db,
    name: sentinel.name,
    sentinels: address.hosts.map((host) => ({ ...host })),
    sentinelUsername: sentinel.username,
    sentinelPassword: sentinel.password,
    sentinelCommandTimeout: REPLY_TIMEOUT_MS / 2,
    // One round of the sentinels is one attempt, or a wrong address would be tried for ever at start-up.
    sentinelRetryStrategy: () => (started ? reconnectDelay(5) : null),
    sentinelReconnectStrategy: reconnectDelay,
    // An old primary that still lives goes on taking writes, all doomed, until its clients leave it.
    failoverDetector: true,
    tls,
    sentinelTLS: tls,
    enableTLSForSentinelMode: address.tls,
    // The last address that a sentinel gives is the primary's, under the name that its certificate has.
    natMap: (key) => {
      named = hostIn(key);
      return null;
    },
  });
  let started = false;
  redis.once("ready", () => {
    started = true;
  });
  return onePrimary(redis, () => doorOf(named, address));
}

function clustered(address: RedisAddress): Topology {
  const redis = new Cluster(address.hosts, {
    ...WRITER,
    scripts: SCRIPTS,
    redisOptions: { ...CONNECTION, ...address.login, tls: address.tls ? {} : undefined },
    clusterRetryStrategy: reconnectDelay,
    // When this check fails, `connect` neither resolves nor rejects.
    enableReadyCheck: false,
    slotsRefreshInterval: REPLY_TIMEOUT_MS,
    slotsRefreshTimeout: REPLY_TIMEOUT_MS / 2,
    // A certificate names the host, and not the address that ioredis would put in its place.
    dnsLookup: (host, found) => found(null, host),
  });
  // Commands that met a node still connecting would be retried out of order.
  redis.on("+node", (node: Redis) => node.connect().catch(() => {}));

  const known = new WeakMap<Redis, Primary>();
  const relearn = () => new Promise<void>((done) => redis.refreshSlotsCache(() => done()));

  // The slots say who the primaries are. ioredis's list of nodes leaves out any that is down.
  function primaryAt(key: string | undefined): Primary {
    const node = redis.nodes("master").find(({ options }) => `${options.host}:${options.port}` === key);
    if (!key || !node) {
      if (redis.status === "ready") void relearn();
      throw outOfReach();
    }
    const primary = known.get(node) ?? primaryOn(node, doorOf(hostIn(key), address));
    known.set(node, primary);
    return primary;
  }

  return {
    redis,
    primaryOf: (table) => primaryAt(redis.slots[new Command("get", [keyOf(table, "log")]).getSlot() ?? 0]?.[0]),
    primaries: () => [...new Set(Array.from({ length: SLOTS }, (_, slot) => redis.slots[slot]?.[0]))].map(primaryAt),
    streams: () => redis.nodes("master").flatMap(({ status, stream }) => (status === "ready" ? stream : [])),
    relearn,
    async checkWhole() {
      const state = await primaryAt(redis.slots[0]?.[0]).redis.cluster("INFO");
      if (!state.includes("cluster_state:ok")) throw new Error("The cluster is down.");
    },
  };
}

function topologyOf(address: RedisAddress | { path: string }): Topology {
  if ("path" in address) return single({ path: address.path, db: 0 });
  if (address.sentinel) return watchedBySentinels(address, address.sentinel);
  return address.cluster ? clustered(address) : single(doorOf(address.hosts[0], address));
}

/** Resolves once every primary has loaded its data, and rejects with the cause if one cannot be used. */
export async function connectTopology(address: RedisAddress | { path: string }): Promise<Topology> {
  const topology = topologyOf(address);
  const { redis } = topology;
  // `connect` only ever says that the connection is closed; the cause comes as an event.
  let cause: unknown;
  const note = (error: unknown) => {
    cause ??= error;
  };
  redis.on("error", note);
  let nodeCause: unknown;
  redis.on("node error", (error: Error) => {
    if (!nodeCause || error.name === "ReplyError") nodeCause = error;
  });
  try {
    await redis.connect();
    // A database that does not exist is only reported, and the connection would go on in database 0.
    if (cause) throw cause;
    await Promise.all(topology.primaries().map((primary) => primary.redis.ping()));
    await topology.checkWhole();
    return topology;
  } catch (error) {
    redis.disconnect();
    throw nodeCause ?? cause ?? error;
  }
}
