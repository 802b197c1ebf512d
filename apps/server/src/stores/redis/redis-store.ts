import type { WholeStore } from "../whole-store.ts";
import { readRedisUrl } from "./address.ts";
import { doorbellsOn } from "./doorbells.ts";
import type { Topology } from "./primary.ts";
import { readerOn } from "./reader.ts";
import { awaitingReplicas } from "./replicas.ts";
import { connectTopology } from "./topology.ts";
import { writerOn } from "./writer.ts";

export interface RedisStore extends WholeStore {
  primaries: Topology["primaries"];
}

/** A URL as in `REDIS_URL`, or the path of a Unix socket. */
type Place = ({ url: string } | { path: string }) & { waitReplicas?: number };

/** Resolves once Redis has loaded its data, and rejects if it cannot be reached. Later outages are waited out. */
export async function openRedisStore(place: Place): Promise<RedisStore> {
  const address = "url" in place ? readRedisUrl(place.url) : { path: place.path, db: 0 };
  const topology = await connectTopology(address);
  const doorbells = doorbellsOn(topology, address.db);
  const store = {
    ...writerOn(topology, doorbells),
    ...readerOn(topology),
    watch: doorbells.watch,
    primaries: topology.primaries,
    // Every other connection ends with the writer's.
    async close() {
      doorbells.stop();
      await topology.redis.quit().catch(() => topology.redis.disconnect());
    },
  };
  return place.waitReplicas ? { ...store, ...awaitingReplicas(store, topology, place.waitReplicas) } : store;
}
