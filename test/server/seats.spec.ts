import { byId, LIMITS } from "@scarlet/events";
import { expect, it } from "vitest";
import { onRedis } from "./nodes.ts";
import { Peer, until } from "./peer.ts";

const { startNode, sampleTable } = onRedis();

it("seats a stock client that sends as soon as it connects", async () => {
  const { node, table } = await sampleTable();
  const ann = new Peer(node.url, { table: table.id, key: table.keys.player, name: "Ann" });
  const ack = await new Promise((resolve) => {
    ann.socket.on("connect", () =>
      ann.socket.emit("command", { id: "1", command: { type: "say", text: "Hi" } }, resolve),
    );
  });
  expect(ack).toEqual({ ok: true, seq: ann.view.seq + 1 });
  expect(ann.all("commit")).toEqual([
    { seq: ack.seq, at: expect.any(Number), by: ann.seat, events: [{ type: "said", seat: ann.seat, text: "Hi" }] },
  ]);
});

it("gives a seat back for its token, on any server, and never for its name or its id", async () => {
  const { table } = await sampleTable();
  const ann = await table.join("player", { name: "Ann" });
  const elsewhere = (await startNode()).reach(table);
  const again = await elsewhere.join("player", { seat: ann.view.seatToken });
  expect([again.seat, again.seq]).toEqual([ann.seat, ann.seq]);

  const impostor = await table.join("player", { name: "ann", seat: ann.seat });
  expect(impostor.seat).not.toBe(ann.seat);
  expect(impostor.state.table.seats.map(({ name }) => name).sort()).toEqual(["Ann", "ann 2"]);
});

it("gives a DM's token no power with a player's key", async () => {
  const { table } = await sampleTable();
  const dm = await table.join("dm");
  const { view } = await table.join("player", { name: "Ann", seat: dm.view.seatToken });
  expect(view.viewer).toMatchObject({ powers: "player", sight: "player" });
  expect(view.viewer.seat).not.toBe(dm.seat);
});

it("lets a spectator change nothing, even by arriving", async () => {
  const { table } = await sampleTable();
  const before = await table.text("dm", "/events");
  const watcher = await table.join("spectator", { name: "Cy" });
  expect(watcher.view.seatToken).toBeUndefined();
  for (const command of [{ type: "say", text: "Hi" }, { type: "rewind", to: 1 }, { type: "endFight" }]) {
    expect(await watcher.send(command)).toMatchObject({ ok: false, code: "forbidden" });
  }
  expect(await table.text("dm", "/events")).toBe(before);
});

it("says why it turns someone away", async () => {
  const { table } = await sampleTable();
  await expect(table.join("player", { key: "wrong" })).rejects.toThrow("That key does not open this table");
  await expect(table.join("player", { table: "nowhere" })).rejects.toThrow("no such table");
  await expect(table.join("player", { key: undefined })).rejects.toThrow("key is missing");
  await expect(table.join("player", { name: " " })).rejects.toThrow("name cannot be empty");
});

it("refuses a player past the last seat, but not one who has a seat, nor the DM, who can free one", async () => {
  const { table } = await sampleTable();
  let seat = "";
  for (let n = 0; n < LIMITS.seats; n++) {
    const player = await table.join("player");
    seat = player.view.seatToken;
    player.socket.close();
  }
  await expect(table.join("player")).rejects.toThrow("All 200 seats");
  const last = await table.join("player", { seat });
  const dm = await table.join("dm");
  expect(dm.state.table.seats).toHaveLength(LIMITS.seats + 1);
  await dm.must({ type: "removeSeat", seat: last.seat });
  await table.join("player");
});

it("lets nobody pass for another by a name that only looks the same, on joining or on renaming", async () => {
  const { table } = await sampleTable();
  const ann = await table.join("player", { name: "Ann Lée" });
  const bo = await table.join("player", { name: "Bo" });
  const tricks = ["ANN LÉE", "Ann  Lée", "AnnLée", "Ann\u00a0Lée", "A\u200bnn Lée\u3164", "Ａnn Le\u0301e", "the dm"];
  for (const name of tricks) {
    const { seat, state } = await table.join("player", { name });
    expect(seat).not.toBe(ann.seat);
    expect(byId(state.table.seats, seat).name).toMatch(/ \d$/);
    expect((await bo.send({ type: "renameSeat", name })).message).toContain("Someone else goes by that name");
  }
  await expect(table.join("player", { name: "\u200b\u2800" })).rejects.toThrow("can be seen");
  await ann.must({ type: "renameSeat", name: "\u202eann\nlée" });
  expect(byId(ann.state.table.seats, ann.seat).name).toBe("ann lée");
});

it("refuses a page from another origin", async () => {
  const { node, table } = await sampleTable({ publicUrl: "https://table.example/" });
  const from = (origin) => table.join("spectator", {}, { extraHeaders: { origin }, reconnection: false });
  await from(node.url);
  await from("https://table.example");
  for (const origin of ["https://other.example", "null"]) await expect(from(origin)).rejects.toThrow();
});

it("tells who is here, without a message for each of a crowd", async () => {
  const { table } = await sampleTable();
  const { dm, ann, bo } = await table.party();
  await Promise.all(Array.from({ length: 99 }, () => table.join("spectator")));
  bo.socket.close();
  await until(() => expect(dm.all("presence").at(-1)).toEqual({ seats: [dm.seat, ann.seat], spectators: 100 }));
  expect(dm.all("presence").length).toBeLessThan(50);
});
