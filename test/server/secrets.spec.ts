import { expect, it } from "vitest";
import { onRedis } from "./nodes.ts";
import { LURKER, settle, until } from "./peer.ts";

const { sampleTable } = onRedis();

async function addLurker(dm) {
  await dm.must({ type: "addMonsters", block: LURKER, count: 1, hidden: true });
  return dm.creature(LURKER.name);
}

/** Every frame that a peer was sent, and every response that its key and seat can get. */
async function allKnownTo(table, peer) {
  const headers = peer.view.seatToken ? { "x-seat": peer.view.seatToken } : {};
  const paths = ["", "/events", "/history", ...Array.from({ length: peer.seq }, (_, n) => `/state?at=${n + 1}`)];
  const responses = await Promise.all(paths.map((path) => table.text(peer.view.viewer.sight, path, headers)));
  return JSON.stringify(peer.heard) + responses.join();
}

it("keeps a hidden creature that rolls out of every frame and response but the DM's", async () => {
  const { table } = await sampleTable();
  const { dm, ann, watcher } = await table.party();
  const lurker = await addLurker(dm);
  const seq = await dm.must({ type: "callForRoll", creatures: [lurker.id], difficulty: 9, save: true });
  await dm.must({ type: "rewind", to: seq });
  await settle(dm, ann, watcher);

  expect(JSON.stringify((await table.log())[seq - 1].events)).toContain('"rolled"');
  expect(await allKnownTo(table, dm)).toContain("Zzyzx");
  for (const peer of [ann, watcher]) {
    const known = await allKnownTo(table, peer);
    for (const secret of ["Zzyzx", lurker.id, '"command":']) expect(known).not.toContain(secret);
    for (const commit of [...peer.all("commit"), ...(await table.log(peer.view.viewer.sight))]) {
      expect(["seq", "at", "by", "events"]).toEqual(expect.arrayContaining(Object.keys(commit)));
    }
  }
});

it("shows players the same round with and without an idle lurker", async () => {
  const { table } = await sampleTable();
  const { dm, ann } = await table.party();
  const start = dm.seq;
  async function playRound(lurking) {
    await dm.must({ type: "rewind", to: start });
    await settle(dm, ann);
    const from = ann.seq;
    if (lurking) await addLurker(dm);
    for (const hero of dm.state.game.creatures.filter(({ hero }) => hero))
      await dm.must({ type: "endTurn", creature: hero.id });
    while (dm.state.game.encounter.round === 1)
      await dm.must({ type: "endTurn", creature: dm.state.game.turn.creature });
    await settle(dm, ann);
    return { game: ann.state.game, events: ann.all("commit").flatMap((it) => (it.seq > from ? [it.events] : [])) };
  }
  const plain = await playRound(false);
  expect(plain.events.length).toBeGreaterThan(5);
  expect(await playRound(true)).toEqual(plain);
});

it("gives a whisper to its seat and the DM, and not to a bare key", async () => {
  const { table } = await sampleTable();
  const { dm, ann, bo, watcher } = await table.party();
  await ann.must({ type: "say", text: "I pocket the gem", to: "dm" });
  await settle(dm, ann, bo, watcher);
  for (const peer of [dm, ann]) expect(JSON.stringify(peer.heard)).toContain("pocket");
  expect(await table.text("player", "/history", { "x-seat": ann.view.seatToken })).toContain("pocket");
  for (const peer of [bo, watcher]) expect(await allKnownTo(table, peer)).not.toContain("pocket");
  for (const seat of ["", ann.seat])
    expect(await table.text("player", "/events", { "x-seat": seat })).not.toContain("pocket");
});

it("relays a gesture only to those who may see it, and only from someone who may make it", async () => {
  const { table } = await sampleTable();
  const { dm, ann, watcher } = await table.party();
  const otherDm = await table.join("dm");
  const lurker = await addLurker(dm);
  const { scene } = dm.state.game;
  const drag = ({ id }) => ({ type: "drag", scene, creature: id, path: [] });
  const ping = { type: "ping", scene, at: { x: 1, y: 1 } };

  watcher.socket.emit("gesture", ping);
  for (const gesture of [drag(dm.creature("thief")), { ...ping, scene: "elsewhere" }, { ...ping, at: "here" }]) {
    ann.socket.emit("gesture", gesture);
  }
  await Promise.all([ann.send({}), watcher.send({})]);
  for (const gesture of [drag(lurker), drag(dm.creature("thief"))]) dm.socket.emit("gesture", gesture);
  await settle(dm, ann, watcher, otherDm);

  expect(otherDm.all("gesture")).toEqual([drag(lurker), drag(dm.creature("thief"))]);
  for (const peer of [ann, watcher]) expect(peer.all("gesture")).toEqual([drag(dm.creature("thief"))]);
  await until(() => {
    ann.socket.emit("gesture", ping);
    expect(dm.heard).toContainEqual(["gesture", ping, ann.seat]);
  });
  expect(ann.all("gesture")).toHaveLength(1);
});
