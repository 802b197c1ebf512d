import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { EMPTY_STATE, fold } from "@scarlet/events";
import { describe, expect, it, onTestFinished } from "vitest";
import { HOST_KEY, onRedis, postTable } from "./nodes.ts";

const { startNode, sampleTable, admin } = onRedis();
const bearer = (key) => ({ headers: { authorization: `Bearer ${key}` } });

describe("the host", () => {
  it("creates a table, and the DM can see its links again", async () => {
    const node = await startNode({ publicUrl: "https://table.example" });
    const response = await postTable(node.url, { name: "  Red Tower " });
    const created = await response.json();
    expect(response.status).toBe(201);
    expect(new Set(Object.values(created.keys)).size).toBe(3);
    const table = node.reach(created);
    expect(await table.json("dm", "/keys")).toEqual({ ...created, publicUrl: "https://table.example" });
    expect(await table.json("spectator", "")).toEqual({
      name: "Red Tower",
      role: "spectator",
      sight: "spectator",
      publicUrl: "https://table.example",
    });
    expect((await table.get("player", "/keys")).status).toBe(403);
  });

  it("is told which field is wrong", async () => {
    const { url } = await startNode();
    const response = await postTable(url, { name: "A", sample: "yes" });
    expect([response.status, await response.json()]).toEqual([400, { message: "sample must be true or false." }]);
  });

  it("needs the host key, which cannot be guessed at for long", async () => {
    const { url } = await startNode({ limits: { failedKeysPerMinute: 2 } });
    const check = async (key) => (await fetch(`${url}/api/host`, bearer(key))).status;
    expect(await check(HOST_KEY)).toBe(204);
    expect((await postTable(url, { name: "A" }, "guess")).status).toBe(401);
    expect([await check(""), await check("guess"), await check(HOST_KEY)]).toEqual([401, 429, 429]);
  });

  it("sees from /healthz whether commands can be stored", async () => {
    const { url } = await startNode();
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
    await admin().config("SET", "maxmemory", "1");
    const full = await fetch(`${url}/healthz`);
    await admin().config("SET", "maxmemory", "0");
    expect(full.status).toBe(503);
  });
});

describe("a table's routes", () => {
  it("refuse another table's key, and never lock out a right one", async () => {
    const { node, table } = await sampleTable({ limits: { failedKeysPerMinute: 6 } });
    const other = await (await postTable(node.url, { name: "Other" })).json();
    const stranger = node.reach({ id: table.id, keys: other.keys });
    for (const path of ["", "/keys", "/events", "/history", "/state"]) {
      expect((await stranger.get("dm", path)).status).toBe(401);
    }
    expect((await node.reach({ id: "{x}", keys: other.keys }).get("dm", "")).status).toBe(404);
    expect((await stranger.get("dm", "")).status).toBe(429);
    expect((await table.get("dm", "")).status).toBe(200);
  });

  it("give each role a log that folds to its view, and the DM the stored bytes", async () => {
    const { node, table } = await sampleTable();
    const dm = await table.join("dm");
    await dm.must({ type: "say", text: "Line\nbreak, ünïcode 🐙" });
    for (const role of ["dm", "player", "spectator"]) {
      const events = (await table.log(role)).flatMap((commit) => commit.events);
      expect(fold(EMPTY_STATE, events)).toEqual((await table.json(role, "/state")).state);
    }
    const stored = await node.store.read(table.id, 1, 100);
    expect(await table.text("dm", "/events")).toBe(stored.map(({ body }) => `${body}\n`).join(""));
  });

  it("page history back to the start, with full pages however much is secret", async () => {
    const { table } = await sampleTable();
    const dm = await table.join("dm");
    for (let n = 0; n < 60; n++) await dm.must({ type: "say", text: `${n}`, to: n % 6 ? "dm" : undefined });
    const pages = [await table.json("player", "/history?limit=4")];
    while (pages[0].older) pages.unshift(await table.json("player", `/history?limit=4&before=${pages[0].older}`));
    expect(pages.flatMap(({ commits }) => commits)).toEqual(await table.log("player"));
    expect(pages.slice(1).map(({ commits }) => commits.length)).toEqual(pages.slice(1).map(() => 4));
  });

  it("name a scene that the party has left, and none that it has not seen", async () => {
    const { table } = await sampleTable();
    const dm = await table.join("dm");
    await dm.must({ type: "endFight" });
    for (const name of ["Crypt", "Vault"]) await dm.must({ type: "addScene", name });
    const [grotto, crypt] = ["The Weeping Grotto", "Crypt"].map((name) =>
      dm.state.game.scenes.find((scene) => scene.name === name),
    );
    await dm.must({ type: "showScene", scene: crypt.id, party: true });
    const { names } = await table.json("player", "/history");
    expect([names[grotto.id], names[crypt.id]]).toEqual(["The Weeping Grotto", "Crypt"]);
    expect(Object.values(names)).not.toContain("Vault");
  });

  it("name a creature that is gone by now", async () => {
    const { table } = await sampleTable();
    const dm = await table.join("dm");
    const thief = dm.creature("thief");
    await dm.must({ type: "removeCreatures", creatures: [thief.id] });
    expect((await table.json("player", "/history?limit=1")).names[thief.id]).toBe(thief.name);
  });

  it.each([
    ["/history?limit=5000", 400, "limit must be at most 1000."],
    ["/history?before=soon", 400, "before must be a number."],
    ["/state?at=0", 400, "at must be at least 1."],
    ["/state?at=999", 404, expect.stringContaining("There is no commit 999.")],
  ])("explain %s", async (path, status, message) => {
    const { table } = await sampleTable();
    const response = await table.get("dm", path);
    expect([response.status, await response.json()]).toEqual([status, { message }]);
  });
});

it("serves the static export compressed, with a policy that allows only its own scripts", async () => {
  const folder = mkdtempSync(join(tmpdir(), "scarlet-web-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const webRoot = join(folder, "out");
  for (const path of ["_next/static", "table"]) mkdirSync(join(webRoot, path), { recursive: true });
  writeFileSync(join(folder, "outside.html"), "private");
  writeFileSync(join(webRoot, "index.html"), "home");
  writeFileSync(join(webRoot, "table.html"), '<script src="/a.js"></script><script>start()</script>');
  writeFileSync(join(webRoot, "_next/static/a1.js"), "start();".repeat(1000));
  const { url } = await startNode({ webRoot });

  expect(await (await fetch(url)).text()).toBe("home");
  const page = await fetch(`${url}/table?id=abc`);
  const policy = page.headers.get("content-security-policy");
  expect(await page.text()).toContain("start()");
  expect(policy).toContain(`script-src 'self' 'sha256-${createHash("sha256").update("start()").digest("base64")}';`);
  expect(policy).not.toContain("upgrade-insecure-requests");
  expect(Object.fromEntries(page.headers)).toMatchObject({
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
  });

  const script = await fetch(`${url}/_next/static/a1.js`, { headers: { "accept-encoding": "gzip" } });
  expect(await script.text()).toHaveLength(8000);
  expect(script.headers.get("content-encoding")).toBe("gzip");
  expect(script.headers.get("cache-control")).toContain("immutable");

  for (const path of ["/nowhere", "/gone.js", "/..%2Foutside", "/..%2Foutside.html"]) {
    expect([403, 404]).toContain((await fetch(url + path)).status);
  }
});
