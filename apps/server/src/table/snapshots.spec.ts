import { inflateSync } from "node:zlib";
import { EMPTY_STATE } from "@scarlet/events";
import { SPAWN } from "@scarlet/rules";
import { expect, it } from "vitest";
import { Snapshots } from "./snapshots.ts";

const stocked = (name) => [{ id: "beast", block: { ...SPAWN, name } }];
const [hag, imp] = [stocked("Hag"), stocked("Imp")];
const states = [hag, hag, imp, imp, hag].map((bestiary, clock) => ({
  ...EMPTY_STATE,
  game: { ...EMPTY_STATE.game, bestiary, clock },
}));
const writer = new Snapshots(async () => undefined);
const saved = states.map((state, seq) => ({ seq, id: `c${seq}`, body: writer.write({ seq, id: `c${seq}` }, state) }));

it("stores a bestiary only when it has changed, and gives every state back on another node", async () => {
  const texts = saved.map(({ body }) => inflateSync(Buffer.from(body, "base64")).toString());
  expect(texts.map((text) => /Hag|Imp/.test(text))).toEqual([true, false, true, false, true]);
  const reader = new Snapshots(async (seq) => saved[seq]);
  for (const seq of [3, 1, 4, 0, 1, 2]) expect(await reader.read(saved[seq])).toEqual(states[seq]);
});

it("gives no state rather than a wrong one when the snapshot with the bestiary is lost", async () => {
  await expect(new Snapshots(async () => saved[0]).read(saved[3])).rejects.toThrow(/lost/);
});
