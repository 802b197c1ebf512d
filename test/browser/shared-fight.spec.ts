import { fetchPastView, readTableLink } from "@scarlet/client";
import { reachableSquares } from "@scarlet/rules";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { launchBrowser, type RunningTable, startTable } from "../rig/index.ts";
import { BoardPage } from "./pages/board-page.ts";
import { Fight } from "./pages/fight.ts";
import { soon } from "./pages/soon.ts";
import { TablePage } from "./pages/table-page.ts";
import { screenshot } from "./pages/visitor.ts";

// One story: each step starts where the last one ended.
describe("a remote group plays a fight", () => {
  let server: RunningTable, browser: Browser, links: { player: string; spectator: string };
  let dm: TablePage, ann: TablePage, bo: TablePage, watcher: TablePage, fight: Fight;
  const everyone = () => [dm, ann, bo, watcher];

  async function allSee(standing) {
    for (const person of everyone()) await soon(() => person.standing()).toEqual(standing);
  }

  beforeAll(async () => {
    [server, browser] = await Promise.all([startTable(), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  it("takes the DM from the printed link to a fight in one click", async () => {
    expect(server.printed().stdout).toMatch(/redis/i);
    dm = await TablePage.open(browser, server.link);
    await dm.button("Try the sample adventure").click();
    expect(await dm.phase()).toBe("Round 1 · Heroes");
    expect((await dm.standing()).filter((row) => /Spawn/.test(row))).toHaveLength(5);
    expect(dm.page.url()).not.toContain("key=");
    links = await dm.invite();
  });

  it("seats two players, one on a phone, and a spectator with no controls", async () => {
    ann = await TablePage.open(browser, links.player);
    bo = await TablePage.open(browser, links.player, "phone");
    watcher = await TablePage.open(browser, links.spectator);
    await ann.join("Ann", /Fighter/);
    await bo.join("Bo", /Thief/);
    await bo.choose("Table menu", "Show the map");
    await bo.page.reload();
    await bo.actions.waitFor();
    await dm.button("3 at the table, 1 watching").waitFor();
    await allSee(await dm.standing());
    expect(await Promise.all(everyone().map((person) => person.isAwaited()))).toEqual([false, true, true, false]);
    expect(await watcher.actions.or(watcher.page.getByRole("textbox")).count()).toBe(0);
    fight = new Fight(dm, [ann, bo]);
  });

  it("keeps whispers private, and a line it cannot read in the box", async () => {
    await ann.say("/w dm I pocket the <b>ring</b>");
    await ann.say("/roll 1d6+");
    await ann.log.getByRole("alert").waitFor();
    expect(await ann.page.getByLabel("Message").inputValue()).toBe("/roll 1d6+");
    await ann.say("/roll 2d6+1");
    for (const person of everyone()) await person.log.getByText("Ann rolls 2d6+1").waitFor();
    const heard = everyone().map((person) => person.log.getByText("I pocket the <b>ring</b>").count());
    expect(await Promise.all(heard)).toEqual([1, 1, 0, 0]);
  });

  it("moves a dragged token for everyone", async () => {
    const gameNow = async () => (await fetchPastView(readTableLink(links.spectator), await ann.seq())).state.game;
    const fighterIn = (game) => game.creatures.find(({ token }) => token === "fighter");
    const before = await gameNow();
    const { at } = reachableSquares(before, fighterIn(before), 5).find(({ feet }) => feet === 5);
    const board = new BoardPage(ann.page);
    await board.still();
    await board.drag(fighterIn(before).at, at);
    await watcher.log.getByText("moves 5 ft").waitFor();
    await ann.catchUpWith(watcher);
    expect(fighterIn(await gameNow()).at).toEqual(at);
  });

  it("lets the DM allow what the rules refuse", async () => {
    await bo.button("End turn").click({ force: true });
    await bo.press(bo.button("Ask the DM"));
    const before = await dm.standing();
    await dm.press(dm.log.getByRole("button", { name: "Allow" }));
    await bo.order.getByLabel("has acted").waitFor();
    await dm.page.keyboard.press("Control+z");
    await bo.order.getByLabel("has acted").waitFor({ state: "detached" });
    await allSee(before);
  });

  it("undoes a turn and a round on every screen, and redoes them", async () => {
    // Boards drawn in software would take most of the time, so from here only the spectator keeps one.
    for (const person of [dm, ann]) await person.choose("Table menu", "Show the map");
    const start = await dm.standing();
    await fight.playUntil(async () => (await dm.phase()) === "Round 1 · Foes");
    const [foesUp, firstFoe] = [await dm.standing(), await dm.waitingFor()];
    await fight.playUntil(
      async () => /is acting|goes next/.test(await dm.waitingFor()) && (await dm.waitingFor()) !== firstFoe,
    );
    const played = await dm.standing();
    await screenshot(watcher.page, "shared-fight-spectator");

    await dm.undo("Undo turn");
    await allSee(foesUp);
    expect(await watcher.waitingFor()).toBe(firstFoe);
    await dm.undo("Undo round");
    await allSee(start);
    await soon(() =>
      ann.log
        .getByRole("article")
        .getByText(/to hit|attack/)
        .count(),
    ).toBe(0);
    await ann.log.getByText("Ann rolls 2d6+1").waitFor();
    await dm.undo("Redo");
    await allSee(foesUp);
    await dm.undo("Redo");
    await allSee(played);
  });

  it("replays on one screen and disturbs no other", async () => {
    const live = await dm.standing();
    await watcher.button("Replay").click();
    for (let step = 0; step < 30; step++) await watcher.button("Back").dispatchEvent("click");
    await watcher.page.getByText("This is where the game begins.").waitFor();
    expect(await watcher.phase()).toBe("Round 1 · Heroes");
    await watcher.button("Forward").click();
    await soon(() => watcher.waitingFor()).toMatch(/is acting/);
    expect(await dm.standing()).toEqual(live);
    await watcher.button("Back to live").click();

    await dm.button("Replay").click();
    await dm.region("Replay").waitFor();
    expect(await dm.actions.count()).toBe(0);
    await dm.button("Forward").click();
    await dm.actions.waitFor();
    await allSee(live);
  });

  it("carries on where it was after the server is killed", async () => {
    const before = await dm.standing();
    const notice = (person) => person.page.getByText("Reconnecting…");
    await server.kill();
    for (const person of everyone()) await notice(person).waitFor();
    await server.restart();
    for (const person of everyone()) await notice(person).waitFor({ state: "detached" });
    await dm.button("3 at the table, 1 watching").waitFor();
    await allSee(before);
  });

  it("plays the fight to its end", { timeout: 240_000 }, async () => {
    await watcher.choose("Table menu", "Show the map");
    await fight.playUntil(fight.isOver);
    const end = await dm.standing();
    const standing = (unit) => end.filter((row) => new RegExp(`(?<!\\d)[1-9]\\d*/\\d+ ${unit}`).test(row)).length;
    const fled = await dm.order.getByText(/Fled|Fleeing|Surrendered/).count();
    expect(Math.min(standing("HP"), standing("HD") - fled)).toBe(0);
    await allSee(end);
  });

  it("starts another fight from hiding, and rewinds to a line of the log", async () => {
    await dm.press(dm.button("Back to exploring"));
    const before = await dm.standing();
    await dm.button("Bestiary").click();
    await dm.button(/^Aboleth Spawn HD/).click();
    await dm.press(dm.button("Add 1 hidden"));
    await dm.button("Back to the list").click();
    // The last fight may have left no hero standing.
    await dm.page.getByRole("tab", { name: "Ready heroes" }).click();
    await dm.press(dm.button("Add Cleric"));
    await dm.button("Close").click();
    await dm.button("Start a fight").click();
    await dm.page.getByRole("switch").first().waitFor();
    for (const lurker of await dm.page.getByRole("switch").all()) await lurker.check();
    await dm.press(dm.button("Foes surprise"));
    await soon(() => watcher.phase()).toMatch(/round/i);
    expect(await dm.order.getByText("hidden").count()).toBe(0);

    const line = dm.log.getByRole("article").filter({ hasText: "Exploring" });
    await line.getByRole("button", { name: "Rewind to here" }).click();
    await dm.page.getByText("3 actions are taken back").waitFor();
    await dm.press(dm.button("Rewind"));
    await allSee(before);
    expect(everyone().flatMap(({ faults }) => faults)).toEqual([]);
  });
});
