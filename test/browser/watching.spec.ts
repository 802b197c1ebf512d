import { isFighting } from "@scarlet/rules";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it } from "vitest";
import { launchBrowser, type RunningTable, startTable } from "../rig/index.ts";
import { backstage } from "./pages/backstage.ts";
import { soon } from "./pages/soon.ts";
import { TablePage } from "./pages/table-page.ts";
import { screenshot, visit } from "./pages/visitor.ts";

let server: RunningTable, browser: Browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([startTable(), launchBrowser()]);
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

it("lets the DM hand out a stream, hold spectators back and hear their chat", async () => {
  const { links } = await server.createTable({ name: "The Drowned Stair", sample: true });
  const hand = await backstage(links.dm);
  const dm = await TablePage.open(browser, links.dm);
  await dm.choose("Table menu", "Invite");
  const streamLink = await dm.page.getByRole("textbox", { name: "Stream link" }).inputValue();

  const stream = await visit(browser, streamLink, "stream");
  const onAir = (name) => stream.page.getByRole("region", { name });
  await onAir("Board").locator("canvas").waitFor();
  const hero = hand.game().creatures.find(({ hero }) => hero);
  const foe = hand.game().creatures.find(({ side, hidden }) => side === "foes" && !hidden);
  expect(isFighting(hand.game())).toBe(true);
  await hand.send({ type: "overrule", command: { type: "attack", creature: hero.id, target: foe.id } });
  const asked = () => hand.game().frames.at(-1)?.prompt;
  while (asked()) await hand.send({ type: "answer", prompt: asked().id, option: asked().options.at(-1).key });
  await soon(() => onAir("Last roll").innerText()).toMatch(/d\d+ \d/);
  await soon(() => onAir("Turn order").locator("[aria-current]").innerText()).toContain(hero.name);
  expect(await stream.page.locator("main").locator("button, a, input, select").count()).toBe(0);
  expect(stream.page.url()).toBe(streamLink);
  await screenshot(stream.page, "watching-stream");
  await stream.page.goto(links.dm.replace("/table", "/stream"));
  await stream.page.reload();
  await stream.page.getByText("No other is safe to broadcast").waitFor();
  await stream.page.close();

  await dm.page.getByLabel("Delay for spectators").click();
  await dm.press(dm.page.getByRole("option", { name: "5 min" }));
  await dm.press(dm.page.getByRole("switch", { name: "Let spectators chat" }));
  await screenshot(dm.page, "watching-invite");
  await dm.page.keyboard.press("Escape");
  await hand.send({ type: "say", text: "The trap is armed" });

  const fan = await TablePage.open(browser, links.spectator, "phone");
  await fan.page.getByText("5 min behind").waitFor();
  await dm.button(/1 watching$/).waitFor();
  await soon(() => fan.log.innerText()).toContain(hero.name);
  await fan.region("Board").getByRole("button").first().waitFor();
  await screenshot(fan.page, "watching-phone");
  await fan.button("Follow the action").click();
  expect(await fan.button("Follow the action").getAttribute("aria-pressed")).toBe("false");
  await fan.button("Spectators’ chat").click();
  await fan.page.getByLabel("Your nickname").fill("Wren");
  await fan.page.getByLabel("Message to the spectators").fill("Mind the <b>water</b>!");
  await fan.page.keyboard.press("Enter");
  await dm.button("Spectators’ chat").click();
  await dm.page.getByRole("log", { name: "Messages" }).getByText("Mind the <b>water</b>!").waitFor();
  await screenshot(fan.page, "watching-chat-phone");
  await screenshot(dm.page, "watching-chat");
  await fan.button("Close").click();

  expect(await fan.log.innerText()).not.toContain("The trap is armed");
  await hand.send({ type: "setWatching", delaySeconds: 0 });
  await fan.log.getByText("The trap is armed").waitFor();
  expect([...dm.faults, ...fan.faults, ...stream.faults]).toEqual([]);
  hand.close();
}, 180_000);
