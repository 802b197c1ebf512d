import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stopperOf } from "./server.ts";

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}

/** A Redis on loopback that syncs every write to disk before it answers. Stopping it removes its folder. */
export async function startRedis(): Promise<{ url: string; folder: string; stop(): Promise<void> }> {
  const port = await freePort();
  const folder = await mkdtemp(join(tmpdir(), "scarlet-bench-"));
  const settings = { bind: "127.0.0.1", port, dir: folder, save: "", appendonly: "yes", appendfsync: "always" };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const redis = spawn("redis-server", flags, { stdio: ["ignore", "pipe", "inherit"] });
  const stop = stopperOf(redis);
  await new Promise((resolve, reject) => {
    redis.stdout.on("data", (output) => String(output).includes("Ready to accept") && resolve(undefined));
    redis.on("error", () => reject(new Error("The bench needs redis-server on PATH.")));
    redis.on("exit", () => reject(new Error("redis-server did not start.")));
  });
  return { url: `redis://127.0.0.1:${port}`, folder, stop: () => stop().then(() => rm(folder, { recursive: true })) };
}
