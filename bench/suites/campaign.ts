import type { LedgerPage, PastView } from "@scarlet/events";
import { type ScarletTable, scarlet } from "../contenders/scarlet.ts";
import { median, within } from "../rig/measure.ts";
import { timed } from "../rig/pace.ts";
import type { Suite } from "./suite.ts";

const SESSION = 1000;
const SAMPLES = 30;

/** Every session has 1,000 commits, a page in the journal, and a line in the ledger for each 20 commits. */
async function playSessions(table: ScarletTable, sessions: number): Promise<ScarletTable> {
  const { state } = (await table.get("dm", "/state")) as PastView;
  const creature = state.game.creatures.find(({ hero }) => hero)?.id ?? "";
  for (let number = 1; number <= sessions; number++) {
    await table.command({ type: "startSession" });
    while (table.seq() < number * SESSION) {
      if (table.seq() % 20 > 0) await table.play();
      else await table.command({ type: "grantCoins", creature, purse: "treasure", coins: { "gems:5": 1 } });
    }
    const text = "We went further down. ".repeat(200);
    await table.command({
      type: "writePage",
      book: "shared",
      page: `p${number}`,
      title: `Day ${number}`,
      text,
      base: 0,
    });
    await table.command({ type: "endSession" });
  }
  const { lines } = (await table.get("player", "/ledger")) as LedgerPage;
  if (lines.length < 40) throw new Error(`The ledger has only ${lines.length} lines.`);
  return table;
}

const PATHS = {
  ledger: "/ledger",
  journal: "/journal/shared",
  page: "/journal/shared/p1",
  sessions: "/sessions",
  recap: "/sessions/1",
};

export const campaign: Suite = {
  name: "campaign",
  about:
    "milliseconds to read the ledger, journal, sessions and a recap, after 1 session of 1,000 commits and after 100",
  run: (rounds) =>
    within(scarlet, async ({ openTable }) => {
      console.error("Playing 100 sessions at one table.");
      const short = await playSessions(await openTable(3), 1);
      const long = await playSessions(await openTable(3), 100);
      const rows: Record<string, { "at 1,000": number; "at 100,000": number }> = {};
      const figures: Record<string, number> = {};
      for (const [name, path] of Object.entries(PATHS)) {
        const atShort: number[] = [];
        const atLong: number[] = [];
        for (let sample = 0; sample < SAMPLES * rounds; sample++) {
          atShort.push(await timed(() => short.get("player", path)));
          atLong.push(await timed(() => long.get("player", path)));
        }
        rows[name] = { "at 1,000": median(atShort), "at 100,000": median(atLong) };
        figures[`${name}At100k`] = median(atLong) / median(atShort);
      }
      return { rows, figures };
    }),
};
