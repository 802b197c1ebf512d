import type { Command } from "@scarlet/events";
import { SAMPLE_HEROES, SPAWN } from "@scarlet/rules";
import { afterAll, expect, it } from "vitest";
import { launchBrowser, startTable } from "../rig/index.ts";
import { RENDER_WATCH } from "../rig/renders.ts";
import { backstage } from "./pages/backstage.ts";
import { BoardPage } from "./pages/board-page.ts";
import { TablePage } from "./pages/table-page.ts";

declare const renders: Element[];

const [server, browser] = await Promise.all([startTable(), launchBrowser()]);
afterAll(() => Promise.all([browser.close(), server.stop()]));

/** In the page: the parts of it in which a component has run, and how many ran. */
function rendered() {
  function partOf(element: Element) {
    const sheet = element.closest("[aria-label='Turn order'] li")?.querySelector("[aria-label^='Sheet of']");
    if (sheet) return sheet.ariaLabel.replace("Sheet", "Row");
    if (element.closest("[data-index]:not(:last-child)")) return "Older log";
    if (element.closest("[data-board]")) return "Labels";
    return element.closest("section")?.ariaLabel;
  }
  return { parts: [...new Set(renders.flatMap((element) => partOf(element) ?? []))].sort(), count: renders.length };
}

it("renders only what a commit changes, and draws in patches what a whole frame would", async () => {
  const { links } = await server.createTable();
  const dm = await backstage(links.dm);
  for (const [index, name] of ["Ada", "Bo", "Cy"].entries())
    await dm.send({ type: "addHero", ...SAMPLE_HEROES[0], name, at: { x: 10, y: 4 + 3 * index } });
  const block = { ...SPAWN, name: "Ogre", hitDice: { count: 30, bonus: 0 } };
  await dm.send({ type: "addMonsters", block, count: 1, at: { x: 12, y: 7 } }, { type: "beginFight" });
  const [bo, ogre] = [dm.creature("Bo").id, dm.game().creatures.find(({ monster }) => monster).id];
  // Whichever side won the initiative, the heroes are up.
  if (dm.game().turn) await dm.send({ type: "endTurn", creature: ogre });

  const ann = await TablePage.open(browser, links.player, "desktop", RENDER_WATCH);
  const { page } = ann;
  const board = new BoardPage(page);
  await ann.join("Ann", /Ada/);
  await page.mouse.move(0, 0);
  // The parts that are fetched later must have come, or they would be counted.
  const late = ["[aria-label=Message]", "[aria-label=Hint]", "[aria-label='More for Cy']", "[aria-label='Zoom in']"];
  for (const part of [...late, "[data-index]", "li [aria-hidden] > svg[width='1em']"]) await page.waitForSelector(part);

  async function after(command: Command) {
    await board.still();
    await page.evaluate("window.renders = []");
    await dm.send(command);
    await page.locator(`[data-seq="${dm.seq()}"]`).waitFor({ state: "attached" });
    await board.still();
    const { parts, count } = await page.evaluate(rendered);
    expect(count, command.type).toBeLessThan(70);
    return parts;
  }

  expect(await after({ type: "say", text: "Hold!" })).toEqual(["Log"]);
  // A turn begins, so Ada must wait. "Board" is the three components that hand the game to the canvas.
  const turning = ["Actions for Ada", "Board", "Log", "Row of Bo", "Turn order"];
  expect(await after({ type: "move", creature: bo, to: { x: 11, y: 6 } })).toEqual(turning);
  expect(await after({ type: "place", creature: bo, to: { x: 11, y: 7 } })).toEqual(["Board", "Log"]);
  const ogresRow = expect.stringMatching(/^Row of Ogre/);
  const wound = await after({ type: "setNumber", creature: ogre, number: "hp", value: 20 });
  expect(wound).toEqual(["Board", "Log", ogresRow, "Turn order"]);
  const blow = await after({ type: "attack", creature: bo, target: ogre });
  // The dice decide whether a number floats and the ogre's row changes.
  expect([...wound, "Labels"]).toEqual(expect.arrayContaining(blow));
  expect(turning.concat("Labels")).toEqual(expect.arrayContaining(await after({ type: "endTurn", creature: bo })));

  await board.point({ x: 9, y: 5 });
  await board.point({ x: 8, y: 3 });
  const picture = async () => {
    await board.still();
    return board.element.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  const patched = await picture();
  const inTheme = async (theme: string) => {
    await page.locator("html").evaluate((root, theme) => root.setAttribute("data-theme", theme), theme);
    return picture();
  };
  expect((await inTheme("light")) === patched).toBe(false);
  expect((await inTheme("dark")) === patched).toBe(true);
  expect(ann.faults).toEqual([]);
  dm.close();
});
