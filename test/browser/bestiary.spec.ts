import { fetchPastView, readTableLink } from "@scarlet/client";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launchBrowser, type RunningTable, startTable } from "../rig/index.ts";
import { BestiaryPage } from "./pages/bestiary-page.ts";
import { soon } from "./pages/soon.ts";
import { TablePage } from "./pages/table-page.ts";
import { screenshot } from "./pages/visitor.ts";

const NAME = "<b>Сова</b>-Bat";
const BAT = `${NAME}
Armor Class: 14
Hit Dice: 2*
No. of Attacks: 2 claws, 1 bite
Damage: 1d3 claw, 1d6 + paralysis bite
Movement: 10' Fly 60'
Save As: Fighter: 2
Morale: 7 (10 at the roost)
XP: 100

Whoever it bites must save or be paralyzed for 1d4 rounds.`;

// One story: each step starts where the last one ended.
describe("a DM prepares from the bestiary", () => {
  let server: RunningTable, browser: Browser, dm: TablePage, bestiary: BestiaryPage, id: string;
  let keys: Record<string, string>;

  const seenBy = async (role) =>
    (await fetchPastView(readTableLink(`${server.url}/table?id=${id}#key=${keys[role]}`), await dm.seq())).state.game;
  const named = async (name) => (await seenBy("dm")).creatures.filter((it) => it.name === name);

  async function look(name) {
    await screenshot(dm.page, `bestiary-${name}`);
    if (!process.env.SCREENSHOTS) return;
    await dm.page.setViewportSize({ width: 390, height: 844 });
    await screenshot(dm.page, `bestiary-${name}-phone`);
    await dm.page.setViewportSize({ width: 1440, height: 900 });
  }

  beforeAll(async () => {
    [server, browser] = await Promise.all([startTable(), launchBrowser()]);
    ({ id, keys } = await server.createTable({ sample: true }));
    dm = await TablePage.open(browser, `${server.url}/table?id=${id}#key=${keys.dm}`);
    bestiary = new BestiaryPage(dm);
    await dm.order.waitFor();
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  it("pastes a block, sees what was understood, and hides five in four inputs", async () => {
    await bestiary.open();
    await look("list");
    await bestiary.paste(BAT);
    expect(await bestiary.card(NAME).innerText()).toMatch(/Armour\s+6\s+Hit dice\s+2.*2 × Claw 1d3.*Held/is);
    expect(await bestiary.drawer.innerText()).toMatch(/14 ascends from 11.*roost.*taken as 7/s);
    await look("pasted");
    await bestiary.add(5, "hidden");
    expect(bestiary.inputs).toBe(4);
    expect((await named(NAME)).map(({ hidden }) => hidden)).toEqual(Array(5).fill(true));
    expect(JSON.stringify(await seenBy("player"))).not.toContain("Сова");
  });

  it("takes in a book too large for one message, asks about armour, and points at what it cannot read", async () => {
    const page = (n) => `Rat ${n}: AC 7, HD 1, Att 1 × bite (1d3), MV 40', ML 6, XP 10\n${"It gnaws. ".repeat(120)}\n`;
    const book = `Hag: AC 14, HD 5\nImp: AC: tough, HD: 1\n${Array.from({ length: 999 }, (_, n) => page(n)).join("\n")}`;
    await bestiary.press("Clear");
    await bestiary.drop("book.txt", book);
    await soon(() => bestiary.rows("Not read").count()).toBe(2);
    await look("book");
    await bestiary.press("Up from 10");
    await soon(() => bestiary.rows("Not read").allInnerTexts()).toEqual([
      "Line 2 Imp. Armour class: “tough” is not a number.",
    ]);
    await bestiary.press("Keep 1000 monsters");
    await dm.page.getByText("Kept 1000 monsters.").waitFor();
    expect(await bestiary.drawer.getByLabel("Stat blocks").inputValue()).toBe(book);
    expect((await seenBy("dm")).bestiary).toHaveLength(1001);
  });

  it("copies and edits a classic, deletes it, and undoes that", async () => {
    await bestiary.tab("Monsters");
    await bestiary.find("Purple Worm");
    await look("card");
    await bestiary.press("Copy");
    await bestiary.fill("Name", "Old Grinder");
    await bestiary.fill("Armour class", "two");
    await bestiary.press("Save");
    await bestiary.drawer.getByText("Armour class: must be a whole number.").waitFor();
    await look("editor");
    await bestiary.fill("Armour class", "2");
    await bestiary.press("Save");
    expect(await bestiary.card("Old Grinder").innerText()).toMatch(/Armour\s+2\s.*Swallowed/is);
    await bestiary.press("Delete");
    await bestiary.press("Close");
    expect((await seenBy("dm")).bestiary).toHaveLength(1001);
    await dm.undo("Undo action");
    await bestiary.open();
    await bestiary.find("Old Grinder");
  });

  it("saves an encounter and places it", async () => {
    await bestiary.press("To encounter");
    await bestiary.press("Monster");
    await bestiary.find("Ghoul");
    await bestiary.press("To encounter");
    await bestiary.fill("How many: Ghoul", "3");
    await bestiary.fill("Encounter's name", "Under the mill");
    await look("drawing-up");
    await bestiary.press("Save");
    await bestiary.press("Place");
    await look("encounters");
    expect([(await named("Ghoul")).length, (await named("Old Grinder")).length]).toEqual([3, 1]);
    await bestiary.press("Close");
  });

  it("edits one placed monster, and leaves the bestiary alone", async () => {
    await dm.choose("More for Old Grinder", "Edit stat block");
    await bestiary.fill("Hit dice", "3");
    await bestiary.press("Save");
    expect(await named("Old Grinder")).toMatchObject([{ hp: 3, armorClass: 2 }]);
    expect((await seenBy("dm")).bestiary.find(({ block }) => block.name === "Old Grinder").block.hitDice.count).toBe(
      15,
    );
    expect(dm.faults).toEqual([]);
  });
});
