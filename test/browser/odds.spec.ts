import { expect, it, onTestFinished } from "vitest";
import { launchBrowser, startTable } from "../rig/index.ts";
import { TablePage } from "./pages/table-page.ts";
import { screenshot } from "./pages/visitor.ts";

const soon = (look) => expect.poll(look, { timeout: 60_000 });

it("shows the DM the odds of this fight, of a bigger one and of a saved encounter", async () => {
  const [server, browser] = await Promise.all([startTable(), launchBrowser()]);
  onTestFinished(() => Promise.all([browser.close(), server.stop()]).then(() => {}));
  const { id, keys } = await server.createTable({ sample: true });
  const dm = await TablePage.open(browser, `${server.url}/table?id=${id}#key=${keys.dm}`);
  const drawer = dm.page.getByRole("dialog", { name: "Odds" });
  const played = async () => Number(await drawer.getByRole("progressbar").getAttribute("aria-valuenow"));
  const victory = async () => Number(/[\d.]+/.exec(await dm.region("Chance of victory").innerText())[0]);

  await dm.button("Odds").click();
  await soon(played).toBeGreaterThan(50);
  expect(await victory()).toBeGreaterThan(90);
  expect(await dm.region("Chance of going down").innerText()).toMatch(/Fighter.*Thief/s);

  await drawer.getByRole("spinbutton", { name: "Aboleth Spawn" }).fill("16");
  await soon(victory).toBeLessThan(90);
  await soon(played).toBeGreaterThan(100);
  await screenshot(dm.page, "odds");
  await dm.button("Cancel").click();
  await drawer.getByText(/Stopped after [\d,]+ fights/).waitFor();
  await dm.page.setViewportSize({ width: 390, height: 844 });
  await screenshot(dm.page, "odds-phone");
  await dm.page.setViewportSize({ width: 1440, height: 900 });
  await dm.button("Close").click();

  await dm.choose("Table menu", "Bestiary");
  await dm.page.getByRole("tab", { name: /Encounters/ }).click();
  await dm.button("Save this scene's monsters").click();
  await dm.press(dm.page.getByRole("button", { name: /^Save/ }));
  await dm.page.getByRole("article").getByRole("button", { name: "Odds" }).click();
  await soon(() => drawer.getByRole("combobox", { name: "Which fight" }).innerText()).toBe("The Weeping Grotto");
  await soon(played).toBeGreaterThan(0);
  expect(dm.faults).toEqual([]);
}, 180_000);
