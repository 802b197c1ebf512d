import type { RedisRisk } from "../../config.ts";
import { reasonOf } from "../../running/failure.ts";
import { hostAndPort, type RedisAddress, readRedisUrl } from "./address.ts";
import { OLDEST_REDIS } from "./find-redis.ts";
import { keyOf } from "./layout.ts";
import type { Primary } from "./primary.ts";
import { openRedisStore } from "./redis-store.ts";

const RIGHTS = "~scarlet:* &scarlet:* +@all -@dangerous +info +config|get";

/** Throws if this primary is unfit, or could lose tables in a way that the host has not accepted. Gives lesser worries back. */
async function vet({ redis, ...primary }: Primary, { cluster }: RedisAddress, allowed: RedisRisk[]): Promise<string[]> {
  const name = `Redis at ${primary.name}`;
  // Hosted servers often forbid these two.
  const info = await redis.info().catch(() => "");
  const [, fsync] = await redis.config("GET", "appendfsync").catch(() => []);
  const fact = (field: string) => new RegExp(`^${field}:(.*)$`, "m").exec(info)?.[1];
  const [version, policy, persisting] = ["redis_version", "maxmemory_policy", "aof_enabled"].map(fact);

  if (version && Number.parseInt(version, 10) < OLDEST_REDIS) {
    throw new Error(`${name} is version ${version}. Upgrade it to ${OLDEST_REDIS} or later.`);
  }
  if (fact("sentinel_masters")) {
    throw new Error(`${name} is a sentinel. Write REDIS_URL as redis+sentinel://HOST:PORT/PRIMARY_NAME.`);
  }
  if (fact("cluster_enabled") === "1" && !cluster) {
    throw new Error(`${name} is part of a cluster. Begin REDIS_URL with redis+cluster://.`);
  }
  if (fact("role") === "slave") throw new Error(`${name} is a replica. Name its primary in REDIS_URL.`);
  const forbidden = await redis.forbiddenCalls(keyOf("any", "log")).catch((error) => {
    if (!reasonOf(error).startsWith("NOPERM")) throw error;
    return ["EVAL"];
  });
  if (forbidden.length > 0) {
    throw new Error(`${name} forbids this user ${forbidden.join(", ")}. Give it "${RIGHTS}".`);
  }
  // The volatile policies evict only keys with an expiry, and a table has none.
  if (policy?.startsWith("allkeys") && !allowed.includes("eviction")) {
    throw new Error(
      `${name} could evict tables (${policy}). Set "maxmemory-policy noeviction" in it, or accept the risk with REDIS_ALLOW=${[...allowed, "eviction"]}.`,
    );
  }
  if (persisting === "0" && !allowed.includes("no-persistence")) {
    throw new Error(
      `${name} would lose play in a crash. Set "appendonly yes" and "appendfsync always" in it, or accept the risk with REDIS_ALLOW=${[...allowed, "no-persistence"]}.`,
    );
  }

  if (!policy || !persisting || !fsync) {
    return [
      `${name} hides its settings. Check that it has "appendonly yes", "appendfsync always" and "maxmemory-policy noeviction".`,
    ];
  }
  if (persisting === "1" && fsync !== "always") {
    return [
      `${name} has "appendfsync ${fsync}", so a crash can lose the last moments. Set "appendfsync always" in it.`,
    ];
  }
  return [];
}

function describe({ hosts, cluster, sentinel }: RedisAddress): string {
  const at = hosts.map(hostAndPort).join(", ");
  if (sentinel) return `the Redis that the sentinels at ${at} call ${sentinel.name}`;
  return cluster ? `the Redis cluster at ${at}` : `Redis at ${at}`;
}

function explain(reason: string, name: string, { tls }: RedisAddress): string {
  if (/sentinels.*(NOAUTH|WRONGPASS)/.test(reason)) {
    return "The sentinels refused the password. End REDIS_URL with ?sentinelPassword=PASSWORD.";
  }
  if (/NOAUTH|WRONGPASS/.test(reason)) {
    return `${name} refused the password. Give the right one in REDIS_URL, as in redis://:PASSWORD@HOST:6379.`;
  }
  if (/self.signed|unable to (verify|get)/.test(reason)) {
    return `The certificate of ${name} is not trusted. Set NODE_EXTRA_CA_CERTS to the file of the authority that signed it.`;
  }
  // ioredis does not pass on why a sentinel's connection closed.
  const trust = tls ? " If a private authority signed its certificate, set NODE_EXTRA_CA_CERTS." : "";
  return `Cannot use ${name} (${reason}). Start it, or correct REDIS_URL.${trust}`;
}

/** Opens the Redis that `REDIS_URL` names. No message holds a login. */
export async function openSharedRedis(url: string, allowed: RedisRisk[], waitReplicas = 0) {
  const address = readRedisUrl(url);
  const description = describe(address);
  const store = await openRedisStore({ url, waitReplicas }).catch((error: unknown) => {
    throw new Error(explain(reasonOf(error), description, address));
  });
  try {
    const warnings = await Promise.all(store.primaries().map((primary) => vet(primary, address, allowed)));
    return { store, description, warnings: warnings.flat() };
  } catch (error) {
    await store.close();
    throw error;
  }
}
