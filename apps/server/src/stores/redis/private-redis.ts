import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { reasonOf } from "../../running/failure.ts";
import type { LockedFolder } from "../folder/folder-lock.ts";
import { knock } from "../folder/sockets.ts";
import { findRedis, OLDEST_REDIS } from "./find-redis.ts";

/** Paths are relative to the `redis` folder, which keeps the socket's short however deep that lies. */
const SETTINGS = {
  port: "0",
  unixsocket: "socket",
  unixsocketperm: "600",
  appendonly: "yes",
  appendfsync: "always",
  save: "",
  "maxmemory-policy": "noeviction",
  logfile: "log",
  pidfile: "pid",
};

const RETRY_MS = 2000;
const SHUTDOWN_MS = 10_000;

/** A connection to the folder's Redis. It starts one only if none lives, since two would write the same file. */
async function adoptOrSpawn(home: string, socketPath: string): Promise<Socket> {
  const living = await knock(socketPath);
  if (living) return living;

  const program = await findRedis();
  if (!program) {
    throw new Error(
      `The tables in ${home} need redis-server or valkey-server ${OLDEST_REDIS} or later on PATH. Install one, or set DATA_DIR to a new folder.`,
    );
  }
  await mkdir(home, { recursive: true, mode: 0o700 });
  const args = Object.entries(SETTINGS).flatMap(([name, value]) => [`--${name}`, value]);
  // In a process group of its own, so that Ctrl-C doesn't stop it before the last commands are stored.
  const redis = spawn(program, args, { cwd: home, detached: true, stdio: "ignore" });
  await once(redis, "spawn");
  redis.unref();

  while (redis.exitCode === null && redis.signalCode === null) {
    const line = await knock(socketPath);
    if (line) return line;
    await sleep(10);
  }
  throw new Error(`The private Redis stopped as it started. The end of ${join(home, "log")} says why.`);
}

export function privateRedisIn(folder: Omit<LockedFolder, "unlock">) {
  const home = join(folder.path, "redis");
  return { home, path: folder.socketPath("redis/socket"), log: join(home, "log") };
}

/** Keeps a Redis running on a data folder until `stop`, starting it again whenever it dies. */
export async function keepPrivateRedis(folder: LockedFolder) {
  const { home, path, log } = privateRedisIn(folder);
  const stopping = new AbortController();
  const pause = (ms: number) => sleep(ms, undefined, { signal: stopping.signal }).catch(() => {});
  // This idle connection closes when Redis ends. An adopted Redis is no child of ours, so there is no `exit` to hear.
  let line = await adoptOrSpawn(home, path);

  async function revive() {
    for (let revivedAt = 0; ; revivedAt = Date.now()) {
      if (!line.closed) await new Promise((closed) => line.once("close", closed));
      // A Redis that cannot stay up is not started in a tight loop.
      await pause(Math.max(0, revivedAt + RETRY_MS - Date.now()));
      if (stopping.signal.aborted) return;
      console.error("The private Redis has stopped. Starting it again.");
      try {
        line = await adoptOrSpawn(home, path);
      } catch (error) {
        console.error(reasonOf(error));
      }
      if (stopping.signal.aborted) shutDown();
    }
  }

  function shutDown() {
    line.setTimeout(SHUTDOWN_MS, () => line.destroy()).write("SHUTDOWN\r\n");
  }

  const reviving = revive();
  return {
    path,
    log,
    async stop() {
      stopping.abort();
      shutDown();
      await reviving;
    },
  };
}
