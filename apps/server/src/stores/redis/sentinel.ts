import { Redis } from "ioredis";
import type { Login, RedisAddress } from "./address.ts";
import { REPLY_TIMEOUT_MS, reconnectDelay } from "./layout.ts";
import { doorOf, hostIn, LONE_WRITER, onePrimary, type Topology } from "./primary.ts";

export function watchedBySentinels(address: RedisAddress, sentinel: Login & { name: string }): Topology {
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
