import { Connection, Film, findRedo, findUndo, Log } from "@scarlet/client";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { type RunningTable, startTable } from "../rig/index.ts";

let server: RunningTable;
beforeAll(async () => {
  server = await startTable({ web: false });
});
afterAll(() => server?.stop());

async function sit(table, role, name) {
  const connection = new Connection({ origin: server.url, table: table.id, key: table.keys[role] }, name);
  const log = new Log(connection);
  onTestFinished(() => connection.close());
  await connection.until();
  const texts = () => log.search((entries) => entries.flatMap(({ lines }) => lines.map(({ text }) => text)));
  return { connection, log, texts, live: () => connection.live.getState() };
}

it("sends a command again after a crash, in the same seat, and it counts once", async () => {
  const ann = await sit(await server.createTable(), "player", "Ann");
  const { seat } = ann.live().viewer;
  const killed = server.kill();
  const sent = ann.connection.send({ type: "say", text: "Still here" });
  await killed;
  await expect(fetch(server.url)).rejects.toThrow();
  // A command in a gap waits, but only until the gap turns out to be long.
  const unsent = ann.connection.send({ type: "say", text: "Too late" });
  await ann.connection.until(({ status }) => status === "reconnecting");
  expect(await unsent).toMatchObject({ ok: false, message: "You are not connected, so nothing was sent." });
  expect(await ann.connection.send({ type: "say", text: "Offline" })).toMatchObject({ ok: false, code: "unavailable" });
  await server.restart();

  expect(await sent).toMatchObject({ ok: true });
  expect(ann.live().viewer.seat).toBe(seat);
  expect((await ann.texts()).filter((text) => text.startsWith("Ann"))).toEqual([
    "Ann joins the table.",
    "Ann: Still here",
  ]);
});

it("pages back past chat to find what to undo, and drops what was undone from a player's log", async () => {
  const table = await server.createTable({ sample: true });
  const first = await sit(table, "dm", "Dee");
  const before = first.live().state.game;
  await first.connection.send({ type: "pause", paused: true });
  for (let seat = 0; seat < 14; seat++) {
    const { connection } = await sit(table, "player", `Guest ${seat}`);
    await Promise.all(Array.from({ length: 15 }, () => connection.send({ type: "say", text: "Hear, hear" })));
  }
  const [dm, ann] = [await sit(table, "dm", "Dee"), await sit(table, "player", "Ann")];
  expect(await dm.texts()).not.toContain("The table is paused.");
  const stepBack = async () => {
    const film = new Film(ann.connection);
    return (await film.before((await film.at(Infinity)).seq, "action"))?.seq;
  };
  const founded = await stepBack();
  await ann.log.loadOlder();
  expect(await ann.texts()).toContain("The table is paused.");

  expect(await findUndo(dm.log, "action")).toBe(founded);
  await dm.connection.send({ type: "rewind", to: founded });
  for (const { connection } of [dm, ann]) await connection.until(({ state }) => state.table.epoch === 1);
  expect(dm.live().state.game).toEqual(before);
  expect(await stepBack()).toBeUndefined();
  expect(await ann.texts()).not.toContain("The table is paused.");

  await dm.connection.send({ type: "rewind", to: await findRedo(dm.log) });
  await ann.connection.until(({ state }) => state.table.epoch === 2);
  expect(ann.live().state.game.paused).toBe(true);
});

it("refuses a command that the server would hang up on, instead of sending it for ever", async () => {
  const { connection } = await sit(await server.createTable(), "dm", "Dee");
  expect(await connection.send({ type: "say", text: "é".repeat(2_000_000) })).toMatchObject({ code: "limit" });
  expect(await connection.send({ type: "say", text: "Shorter" })).toMatchObject({ ok: true });
});

it("gives up on a wrong key, with the server's reason", async () => {
  const { id } = await server.createTable();
  const connection = new Connection({ origin: server.url, table: id, key: "not-the-key" }, "Ann");
  await expect(connection.until()).rejects.toThrow(/link|key/);
  expect(connection.live.getState().status).toBe("refused");
});
