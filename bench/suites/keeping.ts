import { createReadStream, createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { fetchExport, forkTable, importTable, type TableLink } from "@scarlet/client";
import type { Role } from "@scarlet/events";
import { ensureBuilt } from "../../scripts/checkout/ensure-built.js";
import { HOST_KEY, serveOn } from "../contenders/scarlet.ts";
import { writeMelee } from "../play/saved-melee.ts";
import { median } from "../rig/measure.ts";
import { timed } from "../rig/pace.ts";
import { startRedis } from "../rig/redis.ts";
import type { Suite } from "./suite.ts";

const SIZES = [10_000, 100_000];

type Cost = { seconds: number; "peak MB": number };

const save = async (link: TableLink, file: string) =>
  pipeline(await fetchExport(link, () => {}), createWriteStream(file));

/** Each task gets a new server, so that the peak of its memory is that task's alone. */
async function costsOf(file: string, size: number): Promise<Record<string, Cost>> {
  const redis = await startRedis();
  const costs: Record<string, Cost> = {};
  async function run<T>(name: string, task: (origin: string) => Promise<T>): Promise<void> {
    const server = await serveOn(redis);
    const seconds = (await timed(() => task(`http://127.0.0.1:${server.port}`))) / 1000;
    costs[name] = { seconds, "peak MB": (await server.usage()).peakBytes / 1e6 };
    await server.stop();
  }

  let made = { id: "", keys: { dm: "", player: "", spectator: "" } };
  const as = (role: Role, origin: string) => ({ origin, table: made.id, key: made.keys[role] });
  await run("idle", (origin) => fetch(`${origin}/healthz`));
  await run("import", async (origin) => {
    made = await importTable({ origin, key: HOST_KEY }, Readable.toWeb(createReadStream(file)), () => {});
  });
  await run("export", (origin) => save(as("dm", origin), `${file}.copy`));
  await run("playerExport", (origin) => save(as("player", origin), `${file}.copy`));
  await run("fork", (origin) => forkTable(as("dm", origin), { at: size, name: "Fork" }));
  await redis.stop();
  return costs;
}

export const keeping: Suite = {
  name: "keeping",
  about: "import, export and fork of a table of 10,000 commits and of 100,000, each on a new server, on Redis",
  async run(rounds) {
    const folder = await mkdtemp(join(tmpdir(), "scarlet-bench-"));
    const fileOf = (size: number) => join(folder, `${size}.scarlet`);
    const rows: Record<string, Cost> = {};
    const figures: Record<string, number> = {};
    try {
      await ensureBuilt(["server"]);
      for (const size of SIZES) {
        await writeMelee(fileOf(size), size);
        const runs: Record<string, Cost>[] = [];
        while (runs.length < rounds) runs.push(await costsOf(fileOf(size), size));
        for (const task of Object.keys(runs[0] ?? {})) {
          const typical = (figure: keyof Cost) => median(runs.flatMap((run) => run[task]?.[figure] ?? []));
          rows[`${task} at ${size.toLocaleString("en")}`] = {
            seconds: typical("seconds"),
            "peak MB": typical("peak MB"),
          };
          if (task === "idle" || size !== SIZES.at(-1)) continue;
          figures[`${task}SecondsAt100k`] = typical("seconds");
          figures[`${task}PeakMegabytesAt100k`] = typical("peak MB");
        }
      }
    } finally {
      await rm(folder, { recursive: true });
    }
    return { rows, figures };
  },
};
