import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { findRedis } from "../../apps/server/src/stores/redis/find-redis.ts";
import { stopperOf } from "./server.ts";

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}

export interface RunningRedis {
  url: string;
  folder: string;
  /** Adds up these numbers from `INFO`. */
  info(...fields: string[]): Promise<number>;
  stop(): Promise<void>;
}

/** A Redis on loopback that syncs every write to disk before it answers. Stopping it removes its folder. */
export async function startRedis(): Promise<RunningRedis> {
  const program = await findRedis();
  if (!program) throw new Error("The bench needs Redis 7 or later on PATH.");
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), "scarlet-bench-"));
  const settings = { bind: "127.0.0.1", port, dir: folder, save: "", appendonly: "yes", appendfsync: "always" };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const redis = spawn(program, flags, { stdio: ["ignore", "pipe", "inherit"] });
  const stop = stopperOf(redis);
  await new Promise((resolve, reject) => {
    redis.stdout.on("data", (output) => String(output).includes("Ready to accept") && resolve(undefined));
    redis.on("error", reject);
    redis.on("exit", () => reject(new Error("redis-server did not start.")));
  });
  const url = `redis://127.0.0.1:${port}`;
  return {
    url,
    folder,
    async info(...fields) {
      const client = new Redis(url);
      const text = await client.info().finally(() => client.disconnect());
      return fields.reduce((sum, field) => sum + Number(new RegExp(`^${field}:(.*)`, "m").exec(text)?.[1]), 0);
    },
    stop: () => stop().then(() => rm(folder, { recursive: true })),
  };
}
