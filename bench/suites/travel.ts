import type { SearchPage, Timeline } from "@scarlet/events";
import { type ScarletTable, scarlet } from "../contenders/scarlet.ts";
import { median, quantile, within } from "../rig/measure.ts";
import { timed } from "../rig/pace.ts";
import { growTo, LONG, somewhereIn } from "./length.ts";
import type { Findings, Suite } from "./suite.ts";

const SAMPLES = 40;

/** For words that are nowhere, so that it reads back to the first commit. */
async function searchItAll(table: ScarletTable): Promise<void> {
  for (let older: number | null = table.seq() + 1; older !== null; )
    ({ older } = (await table.get("player", `/search?text=zzyzx&before=${older}`)) as SearchPage);
}

export const travel: Suite = {
  name: "travel",
  about: "milliseconds to move through time at a table of 100,000 commits",
  run: (rounds) =>
    within(scarlet, async ({ openTable }) => {
      console.error("Playing 100,000 commands at one table.");
      const table = await growTo(await openTable(5), LONG);
      const tip = table.seq();
      const { landmarks } = (await table.get("dm", "/timeline")) as Timeline;
      // The last round is unfinished, so this takes back a whole one and a bit.
      const round = landmarks.filter(({ kind }) => kind === "round").at(-2)?.seq ?? 1;

      const times: Record<string, number[]> = {};
      const time = async (name: string, work: () => Promise<unknown>) => {
        times[name] = [...(times[name] ?? []), await timed(work)];
      };
      await time("search the whole log", () => searchItAll(table));
      for (let sample = 1; sample <= rounds * SAMPLES; sample++) {
        const at = somewhereIn(table, sample);
        await time("seek, as the DM", () => table.get("dm", `/reel?at=${at}`));
        await time("seek, as a player", () => table.get("player", `/reel?at=${at}`));
        await time("timeline", () => table.get("player", "/timeline"));
        await time("search 1,000 commits", () => table.get("player", `/search?text=zzyzx&before=${at}`));
        await time("preview a rewind", () => table.get("dm", `/rewind?to=${round}`));
        await time("rewind a round", () => table.command({ type: "rewind", to: round }));
        await time("try the round again", () => table.get("dm", "/retake"));
        await time("list branches", () => table.get("dm", "/branches"));
        await time("redo the round", () => table.command({ type: "rewind", to: tip }));
      }
      const rows: Findings["rows"] = {};
      for (const [name, all] of Object.entries(times)) rows[name] = { median: median(all), p95: quantile(all, 0.95) };
      const [seekMs, rewindMs] = [median(times["seek, as a player"] ?? []), median(times["rewind a round"] ?? [])];
      return { rows, figures: { seekMs, rewindMs, commitsRewound: tip - round } };
    }),
};
