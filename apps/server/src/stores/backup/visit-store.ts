import type { Config } from "../../config.ts";
import { rememberedStore } from "../folder/data-folder.ts";
import { OWNER } from "../folder/folder-lock.ts";
import { knock, socketsIn } from "../folder/sockets.ts";
import { holding, type OpenStore, openEmbedded, openStore, reachPrivateRedis } from "../open-store.ts";
import { privateRedisIn } from "../redis/private-redis.ts";

/** The store that a server with these settings uses, whether or not one is running. */
export async function visitStore(config: Config): Promise<OpenStore> {
  const path = config.dataDir;
  const kind = config.redisUrl ? "redis-url" : await rememberedStore(path);
  // LMDB orders the reads and writes of several processes itself.
  if (kind === "embedded") return openEmbedded({ path });
  if (kind !== "private-redis") return openStore(config);

  const sockets = await socketsIn(path);
  return holding(sockets.release, async () => {
    const served = (await knock(sockets.pathOf(OWNER)))?.destroy();
    return served ? reachPrivateRedis(path, privateRedisIn({ path, socketPath: sockets.pathOf })) : openStore(config);
  });
}
