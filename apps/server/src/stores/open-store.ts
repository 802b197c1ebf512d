import { join } from "node:path";
import type { Config } from "../config.ts";
import { reasonOf } from "../running/failure.ts";
import { ensureDataFolder, rememberedStore, rememberStore, storeNoteIn } from "./folder/data-folder.ts";
import { type LockedFolder, lockFolder } from "./folder/folder-lock.ts";
import { findRedis } from "./redis/find-redis.ts";
import { keepPrivateRedis } from "./redis/private-redis.ts";
import type { WholeStore } from "./whole-store.ts";

export interface OpenStore {
  /** Closing it also stops a private Redis and unlocks the data folder. */
  store: WholeStore;
  /** Completes "Tables are kept in …". */
  description: string;
  warnings: string[];
}

/** Opens what `open` gives, and calls `release` after it closes or if it never opens. */
export async function holding(release: () => Promise<void>, open: () => Promise<OpenStore>): Promise<OpenStore> {
  try {
    const opened = await open();
    return { ...opened, store: { ...opened.store, close: () => opened.store.close().finally(release) } };
  } catch (error) {
    await release();
    throw error;
  }
}

// Each store's libraries take a noticeable time to load, so only the chosen one's are.

export async function openEmbedded({ path }: { path: string }): Promise<OpenStore> {
  const { openEmbeddedStore } = await import("./embedded-store.ts");
  return {
    store: openEmbeddedStore(join(path, "embedded")),
    description: `the embedded store in ${path} (to move them to Redis, install it or set REDIS_URL, stop the server and run "scarlet-table move-store")`,
    warnings: [],
  };
}

export async function reachPrivateRedis(
  dataDir: string,
  { path, log }: { path: string; log: string },
): Promise<OpenStore> {
  const { openRedisStore } = await import("./redis/redis-store.ts");
  const store = await openRedisStore({ path }).catch((error: unknown) => {
    throw new Error(`The private Redis does not answer (${reasonOf(error)}). The end of ${log} may say why.`);
  });
  return { store, description: `a private Redis in ${dataDir}`, warnings: [] };
}

export async function openPrivateRedis(folder: LockedFolder): Promise<OpenStore> {
  const redis = await keepPrivateRedis(folder);
  return holding(redis.stop, () => reachPrivateRedis(folder.path, redis));
}

export async function openRedisUrl(url: string, { redisAllow, redisWaitReplicas }: Config): Promise<OpenStore> {
  const { openSharedRedis } = await import("./redis/shared-redis.ts");
  return openSharedRedis(url, redisAllow, redisWaitReplicas);
}

/** `REDIS_URL` wins. Otherwise a folder keeps the store it began with, and a new one gets Redis if there is one. */
export async function openStore(config: Config): Promise<OpenStore> {
  const { dataDir, redisUrl } = config;
  await ensureDataFolder(dataDir);

  if (redisUrl) {
    const kind = await rememberedStore(dataDir);
    const opened = await openRedisUrl(redisUrl, config);
    if (!kind) await rememberStore(dataDir, "redis-url");
    else if (kind !== "redis-url") {
      opened.warnings.push(
        `The tables in ${dataDir} are not served while REDIS_URL is set. "scarlet-table move-store" copies them there.`,
      );
    }
    return opened;
  }

  const folder = await lockFolder(dataDir);
  return holding(folder.unlock, async () => {
    const remembered = await rememberedStore(dataDir);
    if (remembered === "redis-url") {
      throw new Error(
        `This data folder's tables are in the Redis that REDIS_URL named. Set it again, or delete ${storeNoteIn(dataDir)} to start with no tables.`,
      );
    }
    const kind = remembered ?? ((await findRedis()) ? "private-redis" : "embedded");
    if (!remembered) await rememberStore(dataDir, kind);
    const opened = await (kind === "embedded" ? openEmbedded(folder) : openPrivateRedis(folder));
    // Both would go on writing to files that have been deleted.
    async function checkWritable() {
      if (!(await rememberedStore(dataDir))) throw new Error(`The data folder ${dataDir} is gone.`);
      await opened.store.checkWritable();
    }
    return { ...opened, store: { ...opened.store, checkWritable } };
  });
}
