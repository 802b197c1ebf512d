import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Arena, Contender } from "../contenders/contender.ts";
import { measure } from "../rig/measure.ts";
import { atRate, flatOut, inBatches, timed } from "../rig/pace.ts";

export const [TABLES, VIEWERS, RATE, SPECTATORS, MANY_TABLES] = [50, 5, 500, 1000, 500];
/** Counted in commands, because that is what makes V8 optimise a function, however slow the machine. */
export const WARM_UP = 20_000;
const [FLAT_OUT_MS, AT_RATE_MS, CROWD_COMMANDS] = [3000, 5000, 36];

export type Measure = "throughput" | "crowd" | "memory";
export type Readings = Partial<Record<keyof typeof COLUMNS, number>>;

/** What each reading is called, and the measure that it is printed under. */
export const COLUMNS = {
  perSecond: ["throughput", "commands/s"],
  cpuMicros: ["throughput", "CPU µs"],
  p50: ["throughput", "p50 ms"],
  p99: ["throughput", "p99 ms"],
  bytes: ["throughput", "bytes a viewer"],
  redisMicros: ["overheads", "Redis CPU µs"],
  loadMicros: ["overheads", "viewers' CPU µs"],
  pacedMicros: ["overheads", `CPU µs at ${RATE}/s`],
  warmUpSeconds: ["overheads", "warm-up s"],
  warmMicros: ["overheads", "CPU µs in its last quarter"],
  node: ["overheads", "Node"],
  crowdMs: ["crowd", "median ms"],
  crowdMicros: ["crowd", "CPU µs"],
  rssKib: ["memory", "resident KiB a table"],
  heapKib: ["memory", "of which heap"],
  redisKib: ["memory", "Redis KiB a table"],
  emptyMib: ["memory", "empty server MiB"],
} as const;

const redisSeconds = async ({ redis }: Arena) => (await redis?.info("used_cpu_user", "used_cpu_sys")) ?? 0;

/** The measures that are taken on a warm server. With `profiles`, each window leaves a CPU profile in that folder. */
export async function playWarm(
  { tickMs = 8 }: Contender,
  arena: Arena,
  measures: Measure[],
  profiles?: string,
): Promise<Readings> {
  const { server, openTable } = arena;
  const during = (name: string, work: () => Promise<number[]>) =>
    profiles
      ? server.profile(join(profiles, `${name}.cpuprofile`), () => measure(server, work))
      : measure(server, work);

  const tables = await inBatches(TABLES, () => openTable(VIEWERS));
  const readings: Readings = { node: Number.parseInt(process.versions.node, 10) };
  const warmUpMs = await timed(async () => {
    await flatOut(tables, Infinity, 0.75 * WARM_UP);
    readings.warmMicros = (await measure(server, () => flatOut(tables, Infinity, 0.25 * WARM_UP))).cpuMicros;
  });
  readings.warmUpSeconds = warmUpMs / 1000;

  if (measures.includes("throughput")) {
    const redisBefore = await redisSeconds(arena);
    const { perSecond, cpuMicros, loadMicros, bytes, commands } = await during("flat-out", () =>
      flatOut(tables, FLAT_OUT_MS),
    );
    const redisMicros = (1e6 * ((await redisSeconds(arena)) - redisBefore)) / commands;
    // The change of pace is not part of the pace.
    await atRate(tables, RATE, 500);
    const { p50, p99, cpuMicros: pacedMicros } = await during("paced", () => atRate(tables, RATE, AT_RATE_MS));
    Object.assign(readings, { perSecond, cpuMicros, loadMicros, redisMicros, p50, p99, pacedMicros });
    readings.bytes = bytes / VIEWERS;
  }

  if (measures.includes("crowd")) {
    const stage = await openTable(3 + SPECTATORS);
    await flatOut([stage], Infinity, 9);
    const { p50, cpuMicros } = await during("crowd", async () => {
      const latencies: number[] = [];
      while (latencies.length < CROWD_COMMANDS) {
        // The pause spreads the commands over a tick.
        await sleep(Math.random() * tickMs);
        latencies.push(await timed(stage.play));
      }
      return latencies;
    });
    Object.assign(readings, { crowdMs: p50, crowdMicros: cpuMicros });
  }
  return readings;
}

/** From an empty server, because a warm-up would leave free pages for the tables to fill unseen. */
export async function weigh({ server, redis, openTable }: Arena): Promise<Readings> {
  const read = async () => ({ ...(await server.memory()), stored: (await redis?.info("used_memory")) ?? 0 });
  const before = await read();
  await inBatches(MANY_TABLES, async () => {
    const table = await openTable(VIEWERS);
    await table.play();
    await table.play();
  });
  const after = await read();
  const aTable = (part: keyof typeof after) => (after[part] - before[part]) / MANY_TABLES / 1024;
  return {
    rssKib: aTable("rss"),
    heapKib: aTable("heapUsed"),
    redisKib: aTable("stored"),
    emptyMib: before.rss / 2 ** 20,
  };
}
