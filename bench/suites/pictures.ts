import { randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdtemp, rm, stat } from "node:fs/promises";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Picture } from "@scarlet/events";
import { deepestLevel, tilesOver } from "@scarlet/formats";
import sharp from "sharp";
import { type ScarletTable, scarlet } from "../contenders/scarlet.ts";
import { median, quantile, within } from "../rig/measure.ts";
import { timed } from "../rig/pace.ts";
import type { Suite } from "./suite.ts";

/** Side in pixels, and format. */
const MAPS = [
  [4000, "png"],
  [16_000, "jpeg"],
] as const;

/** Blotches a few pixels wide, which pack about as badly as a painted map. */
async function paintMap(folder: string, side: number, format: "png" | "jpeg"): Promise<string> {
  const file = join(folder, `${side}.${format}`);
  const width = side / 8;
  const blotches = sharp(randomBytes(width * width * 3), { raw: { width, height: width, channels: 3 } });
  await blotches
    .resize(side, side, { kernel: "linear" })
    .toFormat(format, format === "jpeg" ? { quality: 88 } : { compressionLevel: 1 })
    .toFile(file);
  return file;
}

const upload = ({ api, keys }: ScarletTable, file: string) =>
  new Promise((resolve, reject) => {
    const options = { method: "POST", headers: { authorization: `Bearer ${keys.dm}` } };
    createReadStream(file).pipe(request(`${api}/pictures`, options, (it) => resolve(json(it))).on("error", reject));
  }).then(Picture.parse);

/** Plays about fifty commands a second until `work` is over, and gives their latencies. */
async function playDuring(table: ScarletTable, work: Promise<unknown>): Promise<number[]> {
  const latencies: number[] = [];
  const over = work.then(() => true);
  do latencies.push(await timed(table.play));
  while (!(await Promise.race([over, sleep(20)])));
  return latencies;
}

/** A full-size tile that has not been asked for before, in milliseconds. */
async function freshTile({ api, keys }: ScarletTable, picture: Picture): Promise<number> {
  const times: number[] = [];
  for (const { level, column, row } of tilesOver(picture, deepestLevel(picture), {
    x: 0,
    y: 0,
    width: 2048,
    height: 2048,
  })) {
    const fetchIt = async () => {
      const headers = { authorization: `Bearer ${keys.dm}` };
      const response = await fetch(`${api}/pictures/${picture.hash}/${level}/${column}/${row}`, { headers });
      if (!response.ok) throw new Error(await response.text());
      await response.arrayBuffer();
    };
    times.push(await timed(fetchIt));
  }
  return median(times);
}

const importOnce = (file: string) =>
  within(scarlet, async ({ server, openTable }) => {
    const [importing, playing] = [await openTable(3), await openTable(5)];
    const quiet = await playDuring(playing, sleep(3000));
    const before = await server.usage();
    const start = performance.now();
    const picture = upload(importing, file);
    const during = await playDuring(playing, picture);
    return {
      "file MB": (await stat(file)).size / 1e6,
      seconds: (performance.now() - start) / 1000,
      "added peak MB": ((await server.usage()).peakBytes - before.peakBytes) / 1e6,
      "quiet p50": median(quiet),
      "quiet p99": quantile(quiet, 0.99),
      "during p50": median(during),
      "during p99": quantile(during, 0.99),
      "tile ms": await freshTile(importing, await picture),
    };
  });

export const pictures: Suite = {
  name: "pictures",
  about: "importing a map, and another table's command latency in milliseconds before and during it",
  async run(rounds) {
    const folder = await mkdtemp(join(tmpdir(), "scarlet-bench-"));
    const rows: Record<string, Record<string, number>> = {};
    const figures: Record<string, number> = {};
    try {
      for (const [side, format] of MAPS) {
        console.error(`Importing a ${format} of ${side} by ${side} pixels.`);
        const file = await paintMap(folder, side, format);
        const runs: Record<string, number>[] = [];
        while (runs.length < rounds) runs.push(await importOnce(file));
        const middle = (name: string) => median(runs.flatMap((run) => run[name] ?? []));
        rows[`${side} px ${format}`] = Object.fromEntries(Object.keys(runs[0] ?? {}).map((it) => [it, middle(it)]));
        figures[`import${side}Seconds`] = middle("seconds");
        figures[`import${side}PeakMegabytes`] = middle("added peak MB");
        figures[`import${side}NeighbourP99Ms`] = middle("during p99");
      }
    } finally {
      await rm(folder, { recursive: true });
    }
    return { rows, figures };
  },
};
