import { type ScarletTable, scarlet } from "../contenders/scarlet.ts";
import { median, within } from "../rig/measure.ts";
import { timed } from "../rig/pace.ts";
import type { Suite } from "./suite.ts";

export const LONG = 100_000;
const SAMPLES = 60;

/** Spreads samples over a whole log, at every distance from a snapshot. */
export const somewhereIn = (table: ScarletTable, sample: number): number =>
  1 + Math.floor(((sample * 0.618034) % 1) * table.seq());

/** In this order, so that nothing is timed after the rewinds have broken up the melee. */
const TASKS = {
  join: (table) => table.join("spectator").then((link) => link.close()),
  history: (table) => table.get("player", "/history?limit=50"),
  oldHistory: (table, sample) => table.get("player", `/history?limit=50&before=${somewhereIn(table, sample)}`),
  seek: (table, sample) => table.get("player", `/state?at=${somewhereIn(table, sample)}`),
  command: (table) => table.play(),
  rewind: (table) => table.command({ type: "rewind", to: table.seq() - 70 }),
} satisfies Record<string, (table: ScarletTable, sample: number) => Promise<unknown>>;

export async function growTo(table: ScarletTable, commits: number): Promise<ScarletTable> {
  while (table.seq() < commits) await table.play();
  return table;
}

export const length: Suite = {
  name: "length",
  about: "milliseconds at a table of 100 commits and at one of 100,000, on one server, taking turns",
  run: (rounds) =>
    within(scarlet, async ({ openTable }) => {
      console.error("Playing 100,000 commands at one table.");
      const long = await growTo(await openTable(5), LONG);
      const short: ScarletTable[] = [];
      while (short.length < rounds) short.push(await growTo(await openTable(5), 100));

      const rows: Record<string, { "at 100": number; "at 100,000": number }> = {};
      const figures: Record<string, number> = {};
      for (const [name, task] of Object.entries(TASKS)) {
        const atShort: number[] = [];
        const atLong: number[] = [];
        for (const table of short) {
          for (let sample = 0; sample < SAMPLES; sample++) {
            atShort.push(await timed(() => task(table, atShort.length)));
            atLong.push(await timed(() => task(long, atLong.length)));
          }
        }
        rows[name] = { "at 100": median(atShort), "at 100,000": median(atLong) };
        figures[`${name}At100k`] = median(atLong) / median(atShort);
      }
      return { rows, figures };
    }),
};
