import type { RedisRisk } from "../../config.ts";
import { reasonOf } from "../failure.ts";
import { OLDEST_REDIS } from "./find-redis.ts";
import { openRedisStore, type RedisStore } from "./redis-store.ts";

/** Throws if this Redis could lose tables in a way that the host has not accepted. Gives lesser worries back. */
async function vet(store: RedisStore, name: string, allowed: RedisRisk[]): Promise<string[]> {
  const [info, fsync] = await Promise.all([store.info(), store.setting("appendfsync")]);
  const fact = (field: string) => new RegExp(`^${field}:(.*)$`, "m").exec(info)?.[1];
  const [version, policy, persisting] = ["redis_version", "maxmemory_policy", "aof_enabled"].map(fact);

  if (version && Number.parseInt(version, 10) < OLDEST_REDIS) {
    throw new Error(`${name} is version ${version}. Upgrade it to ${OLDEST_REDIS} or later.`);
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

/** Opens the Redis that `REDIS_URL` names. No message holds more of the URL than its host and port. */
export async function openSharedRedis(url: string, allowed: RedisRisk[]) {
  const { hostname, port } = new URL(url);
  const name = `Redis at ${hostname}:${port || 6379}`;

  const store = await openRedisStore({ url }).catch((error: unknown) => {
    const reason = reasonOf(error);
    throw new Error(
      /NOAUTH|WRONGPASS/.test(reason)
        ? `${name} refused the password. Give the right one in REDIS_URL, as in redis://:PASSWORD@HOST:6379.`
        : `Cannot use ${name} (${reason}). Start it, or correct REDIS_URL.`,
    );
  });
  try {
    return { store, description: name, warnings: await vet(store, name, allowed) };
  } catch (error) {
    await store.close();
    throw error;
  }
}
