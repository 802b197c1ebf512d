import { Screen, SLOWDOWN } from "../page/screen.ts";
import { inBrowser, openMelee } from "../page/setting.ts";
import { atNewTable, type GameMaster } from "../play/game-master.ts";
import { type Tally, tally } from "../rig/tally.ts";
import type { Suite } from "./suite.ts";

const CREATURES = 24;
const CHAT_LINES = 1000;
const IN_THE_BAR = ["Bestiary", "Scenes", "Invite"];
const IN_THE_MENU = ["Table settings", "Journal", "Timeline", "The rules"];
const MENU = `bench.find("[role=menu][data-state=open]")`;
const DIALOG = `bench.find("[role=dialog]")`;
const FIRST_LOG_ROW = `bench.find("[aria-label=Log] [data-index]").textContent`;

/** A first opening may have to fetch its code, so it has a column of its own. */
async function runTheTable(master: GameMaster, screen: Screen, column: string, { note }: Tally) {
  const { press, hover, page } = screen;
  const input = async (name: string, ...how: Parameters<Screen["delayOf"]>) =>
    note(name, { [column]: (await screen.delayOf(...how)).ms });
  const open = async (name: string, selector: string, shows = DIALOG) => {
    await hover(selector);
    await input(name, "pointerup", shows, press);
    await screen.atRest();
    await page.keyboard.press("Escape");
  };

  await hover("[aria-label='Table menu']");
  await input("the table's menu", "pointerdown", MENU, press);
  await page.keyboard.press("Escape");
  // A mouse over its button has the menu built ahead, and a key does not.
  await page.mouse.move(0, 0);
  await page.locator("[aria-label='Table menu']").focus();
  await input("the table's menu, by keyboard", "keydown", MENU, () => page.keyboard.press("Enter"));
  await page.keyboard.press("Escape");
  for (const title of IN_THE_BAR) await open(title, `header button:text-is('${title}')`);
  for (const title of IN_THE_MENU) {
    await page.locator("[aria-label='Table menu']").click();
    await open(title, `[role=menuitem]:has-text('${title}')`);
  }
  await open("a hero's sheet", "[aria-label='Sheet of Hero 1']");

  await page.keyboard.down("Control");
  await input("the palette", "keydown", `bench.find("[cmdk-item]")`, () => page.keyboard.press("k"));
  await page.keyboard.up("Control");
  await page.keyboard.press("Escape");

  await hover("[aria-label=Log] [data-index]:last-child");
  const scrolled = `${FIRST_LOG_ROW} !== ${JSON.stringify(await page.evaluate(FIRST_LOG_ROW))}`;
  await input("scroll the log by a screen", "wheel", scrolled, () => page.mouse.wheel(0, -600));
  await page.getByRole("button", { name: "Latest" }).click();

  const [{ id = "" } = {}] = master.heroes;
  for (const value of [10, 20]) await master.send({ type: "setNumber", creature: id, number: "hp", value });
  await screen.atRest();
  await open(
    "preview a rewind",
    "[data-index]:nth-last-child(2) [aria-label='Rewind to here']",
    `bench.find("[aria-label='What goes']")`,
  );
  await hover("[aria-label=Undo]");
  await input("undo", "pointerup", `bench.find("[data-seq]").dataset.seq > ${master.seq}`, press);
}

export const panels: Suite = {
  name: "panels",
  about: `milliseconds until the DM's inputs show, among ${CREATURES} creatures and ${CHAT_LINES} lines of chat, with the CPU slowed ${SLOWDOWN}×`,
  run: (rounds) =>
    inBrowser(async (server, browser) => {
      const samples = tally();
      for (let round = 0; round < rounds; round++) {
        await atNewTable(server, async (master) => {
          await openMelee(master, CREATURES);
          for (let line = 0; line < CHAT_LINES; line++) await master.send({ type: "say", text: `Line ${line}` });
          const screen = await Screen.open(browser, master);
          await screen.page.locator("[data-board] canvas").waitFor();
          for (const column of ["first", "again"]) await runTheTable(master, screen, column, samples);
          await screen.page.context().close();
        });
      }
      const rows = samples.rows();
      return { rows, figures: { slowestPanelMs: Math.max(...Object.values(rows).flatMap(Object.values)) } };
    }),
};
