import { findRedis } from "../../apps/server/src/stores/redis/find-redis.ts";
import { launch } from "./program.ts";
import { freePort, removeFolder, scratchFolder } from "./scratch.ts";

export type RunningRedis = Awaited<ReturnType<typeof startRedis>>;

/** A real, durable Redis on a free loopback port. `settings` override its own, as in `{ appendonly: "no" }`. */
export async function startRedis(settings: Record<string, string> = {}) {
  const program = await findRedis();
  if (!program) throw new Error('The tests need Redis 7 or later on PATH. "npm test" installs it.');
  const [port, dir] = [await freePort(), scratchFolder()];
  const all = { bind: "127.0.0.1", port, dir, appendonly: "yes", appendfsync: "always", save: "", ...settings };
  const args = Object.entries(all).flatMap(([name, value]) => [`--${name}`, ...String(value).split(" ")]);

  const start = async () => {
    const redis = launch(program, args);
    await redis.prints(/Ready to accept connections/);
    return redis;
  };
  let redis = await start();

  return {
    url: `redis://127.0.0.1:${port}`,
    /** `kill -9`. The data stays. */
    kill: () => redis.end("SIGKILL"),
    /** Leaves its connections open and silent until the returned function is called. */
    freeze() {
      redis.signal("SIGSTOP");
      return () => redis.signal("SIGCONT");
    },
    /** Kills it if it runs, and starts it on the same port and data. */
    async restart() {
      await redis.end("SIGKILL");
      redis = await start();
    },
    /** Ends it and removes its data. */
    async stop() {
      await redis.end("SIGKILL");
      removeFolder(dir);
    },
  };
}
