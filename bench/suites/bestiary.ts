import { readStatBlocks } from "@scarlet/formats/statblocks";
import { type ScarletTable, scarlet } from "../contenders/scarlet.ts";
import { bookOf } from "../play/monster-book.ts";
import { median, within } from "../rig/measure.ts";
import { timed } from "../rig/pace.ts";
import type { Suite } from "./suite.ts";

const [BLOCKS, BATCH, SAMPLES] = [1000, 250, 20];

function read(text: string, expected: number) {
  const { monsters } = readStatBlocks(text);
  if (monsters.length !== expected) throw new Error(`${monsters.length} of ${expected} blocks were read.`);
  return monsters.map(({ block }) => ({ block }));
}

const TASKS = {
  command: (table) => table.play(),
  playerJoin: (table) => table.join("player").then((link) => link.close()),
  dmJoin: (table) => table.join("dm").then((link) => link.close()),
  rewind: (table) => table.command({ type: "rewind", to: table.seq() - 3 }),
} satisfies Record<string, (table: ScarletTable) => Promise<unknown>>;

export const bestiary: Suite = {
  name: "bestiary",
  about: "milliseconds to read and store a book of 1,000 stat blocks, and to play with and without it",
  run: (rounds) =>
    within(scarlet, async ({ openTable }) => {
      const [bare, stocked] = [await openTable(5), await openTable(5)];
      const [book, tome] = [bookOf(BLOCKS), bookOf(8 * BLOCKS)];
      // Timed cold, as a DM meets it.
      const importMs = await timed(async () => {
        const monsters = read(book, BLOCKS);
        for (let from = 0; from < BLOCKS; from += BATCH)
          await stocked.command({ type: "keepMonsters", monsters: monsters.slice(from, from + BATCH) });
      });
      const figures: Record<string, number> = {
        import1000Ms: importMs,
        read1000Ms: await timed(async () => read(book, BLOCKS)),
        read8000Ms: await timed(async () => read(tome, 8 * BLOCKS)),
      };
      for (const table of [bare, stocked]) while (table.seq() < 600) await table.play();

      const rows: Record<string, Record<string, number>> = {};
      for (const [name, task] of Object.entries(TASKS)) {
        const [without, withBook]: [number[], number[]] = [[], []];
        for (let sample = 0; sample < rounds * SAMPLES; sample++) {
          without.push(await timed(() => task(bare)));
          withBook.push(await timed(() => task(stocked)));
        }
        rows[name] = { "no book": median(without), "1,000 blocks": median(withBook) };
        figures[`${name}WithBookMs`] = median(withBook);
      }
      return { rows, figures };
    }),
};
