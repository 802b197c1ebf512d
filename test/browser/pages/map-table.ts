import type { Game } from "@scarlet/events";
import type { Browser } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchBrowser, type RunningTable, startTable } from "../../rig/index.ts";
import { BoardPage } from "./board-page.ts";
import { TablePage } from "./table-page.ts";

/** A new table, with ways to sit down at its board and to ask the server how things really stand. */
async function openMapTable(server: RunningTable, browser: Browser, sample: boolean) {
  const { id, keys, links } = await server.createTable({ sample });
  const seated: TablePage[] = [];
  onTestFinished(async () => {
    await Promise.all(seated.map(({ page }) => page.context().close()));
    expect(seated.flatMap(({ faults }) => faults)).toEqual([]);
  });

  async function sit(role: "dm" | "player", screen?: "phone") {
    const table = await TablePage.open(browser, links[role], screen);
    seated.push(table);
    table.page.on("console", (message) => /PixiJS/.test(message.text()) && table.faults.push(message.text()));
    if (role === "player") await table.join("Ana", /Fighter/);
    const board = new BoardPage(table.page);
    await board.still();
    return Object.assign(table, { board });
  }

  async function game(): Promise<Game> {
    await Promise.all(seated.map((table) => table.settled()));
    const response = await fetch(`${server.url}/api/tables/${id}/state`, {
      headers: { authorization: `Bearer ${keys.dm}` },
    });
    return (await response.json()).state.game;
  }

  return {
    sit,
    game,
    scene: async () => (await game()).scenes[0],
    fighter: async () => (await game()).creatures.find(({ name }) => name === "Fighter"),
  };
}

/** One server and browser for a spec file, and a table for each of its tests. */
export async function serveMapTables() {
  const server = await startTable();
  const browser = await launchBrowser();
  afterAll(() => Promise.all([browser.close(), server.stop()]));
  return ({ sample }: { sample: boolean }) => openMapTable(server, browser, sample);
}
