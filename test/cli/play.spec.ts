import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, it } from "vitest";
import { inRoot } from "../../scripts/checkout/run.js";
import { testEnv } from "../rig/cli.ts";
import { type RunningTable, startTable } from "../rig/index.ts";
import { freePort, removeFolder, scratchFolder } from "../rig/scratch.ts";
import { tableAt } from "../server/peer.ts";

const home = scratchFolder();
let server: RunningTable;

beforeAll(async () => {
  server = await startTable({ web: false, env: { LIMIT_AUTOPILOT_MS: "1" } });
});
afterAll(async () => {
  await server.stop();
  removeFolder(home);
});

async function play(input, ...args) {
  const env = testEnv({ HOME: home, XDG_CONFIG_HOME: home });
  const child = spawn(process.execPath, [inRoot("dist/server/main.js"), "play", ...args], { env });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}

it("plays lines from standard input in order, and comes back to the same seat, even at a locked table", async () => {
  const { links, ...table } = await server.createTable({ sample: true });
  const first = await play("/claim fighter\r\n\r\n/move east 2\r\nHello \x1b[2Jthere", links.player, "--name", "Ann");
  expect(first).toMatchObject({ code: 0, stderr: "" });
  expect(first.stdout).toMatch(/Ann plays Fighter\.\n[\s\S]*Ann: Hello \[2Jthere\n$/);

  await (await tableAt(server.url, table).join("dm")).must({ type: "lockTable", locked: true });
  const second = await play("/atack b\n/look\n/QUIT\nStill here\n", links.player, "--name", "Ann");
  expect(second).toMatchObject({ code: 1, stderr: "There is no /atack. Did you mean /attack?\n" });
  expect(second.stdout).toContain("You are Fighter at 7,6");
  expect(second.stdout).not.toMatch(/Ann 2|Still here/);
});

it("waits for the foes before it goes on", async () => {
  const { links } = await server.createTable({ sample: true });
  const { stdout, code } = await play("/end\n/end\n/foes\n/look\n", links.dm);
  expect(code).toBe(0);
  expect(stdout).toMatch(/The Weeping Grotto\. (Round 2|Round 1 · Foes\. .* Answer \/1)/);
});

it("turns a bad link away in one line", async () => {
  const { links } = await server.createTable();
  const nowhere = links.dm.replace(server.url, `http://127.0.0.1:${await freePort()}`);
  for (const [link, reason] of [
    ["nonsense", "whole link"],
    [`${links.dm}x`, "does not open this table"],
    [nowhere, "No server answers"],
  ])
    expect(await play("/look\n", link)).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(`^error: .*${reason}.*\n$`),
    });
});
