import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { launchBrowser, type RunningTable, startTable } from "../rig/index.ts";
import { soon } from "./pages/soon.ts";
import { TablePage } from "./pages/table-page.ts";
import { screenshot } from "./pages/visitor.ts";

let server: RunningTable, browser: Browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([startTable(), launchBrowser()]);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

it("exports a table from its page, refuses half of the file, and imports the whole", async () => {
  const { id, links } = await server.createTable({ name: "The Drowned Stair", sample: true });
  const dm = await TablePage.open(browser, links.dm);
  const { page } = dm;
  await dm.say("Until next week");
  const standing = await dm.standing();
  await dm.choose("Table menu", "Export");
  const [download] = await Promise.all([page.waitForEvent("download"), dm.button("Save the file").click()]);
  const name = download.suggestedFilename();
  expect(name).toMatch(/^the-drowned-stair-\d{4}-\d\d-\d\d\.scarlet$/);
  const file = readFileSync(await download.path());
  await screenshot(page, "archive-export");

  await page.goto(server.link);
  async function choose(button, buffer) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), dm.button(button).click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
  }
  await dm.button("Import a table from a file").waitFor();
  await screenshot(page, "archive-home");
  await choose("Import a table from a file", file.subarray(0, file.length >> 1));
  await page.getByRole("alert").getByText("The file is cut short").waitFor();
  await screenshot(page, "archive-refused");
  await choose("Choose another file", file);

  await dm.log.getByText("Until next week").waitFor();
  expect(new URL(page.url()).searchParams.get("id")).not.toBe(id);
  await soon(() => dm.standing()).toEqual(standing);
  await screenshot(page, "archive-imported");
  expect(dm.faults).toEqual([]);
}, 180_000);
