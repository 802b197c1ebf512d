import { expect, it, onTestFinished } from "vitest";
import { launchBrowser, startTable } from "../rig/index.ts";
import { soon } from "./pages/soon.ts";
import { TablePage } from "./pages/table-page.ts";
import { screenshot } from "./pages/visitor.ts";

it("plays the foes with one press, and stops at an undo until asked again", async () => {
  const [server, browser] = await Promise.all([startTable({ env: { LIMIT_AUTOPILOT_MS: "20" } }), launchBrowser()]);
  onTestFinished(() => Promise.all([browser.close(), server.stop()]).then(() => {}));
  const { id, keys } = await server.createTable({ sample: true });
  const dm = await TablePage.open(browser, `${server.url}/table?id=${id}#key=${keys.dm}`);
  const bar = dm.region("Autopilot");

  await dm.choose("More autopilot", "Temperaments");
  await dm.page.getByRole("combobox", { name: "Temperament of Spawn Leader" }).click();
  await dm.press(dm.page.getByRole("option", { name: "Skirmisher" }));
  await soon(() => dm.page.getByRole("combobox", { name: /Leader/ }).innerText()).toBe("Skirmisher");
  await screenshot(dm.page, "autopilot-temperaments");
  await dm.button("Close").click();

  await dm.press(dm.button("End turn"));
  await dm.press(dm.button("End turn"));
  await dm.press(dm.button("Play the foes"));
  // Only the heroes' own prompts need a person.
  await soon(async () => {
    const accept = dm.prompt.getByRole("button", { name: "Let it stand" });
    if (await accept.isVisible()) await dm.press(accept);
    return dm.phase();
  }).toMatch(/Round 2/);
  expect(await dm.log.innerText()).toMatch(/Slap/);
  while (await dm.prompt.isVisible()) await dm.press(dm.prompt.getByRole("button").first());

  await dm.choose("More autopilot", "The foes");
  await dm.page.keyboard.press("Escape");
  await soon(() => bar.innerText()).toContain("Autopilot plays the foes.");
  await screenshot(dm.page, "autopilot-on");
  await dm.undo("Undo action");
  await soon(() => bar.innerText()).toContain("The autopilot has stopped.");
  await dm.page.setViewportSize({ width: 390, height: 844 });
  await screenshot(dm.page, "autopilot-stopped-phone");
  await dm.page.setViewportSize({ width: 1440, height: 900 });
  while (await dm.prompt.isVisible()) await dm.press(dm.prompt.getByRole("button").first());
  await dm.press(dm.button("Resume autopilot"));
  await soon(() => bar.innerText()).toContain("Autopilot plays the foes.");
  expect(dm.faults).toEqual([]);
}, 120_000);
