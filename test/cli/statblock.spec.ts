import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { runCli } from "../rig/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "statblock-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(text, ...flags) {
  const file = join(folder, "monsters.txt");
  writeFileSync(file, text);
  return runCli(["statblock", file, ...flags]);
}

const IMP = "Imp: AC 4 [15], HD ½, Att 2 × claw (1d2), MV 90' (30'), ML 6, XP 1,005\n";
const HAG = "Hag: AC 14, HD 5+2, Att 1 × bite (1d8), MV 30', ML 9, XP 300\n";

it("prints what it read, and sends the rest to stderr with the flag that settles it", async () => {
  const { code, stdout, stderr } = await read(IMP + HAG, "--json");
  expect(JSON.parse(stdout)).toMatchObject([
    { name: "Imp", armorClass: 4, hitDice: { count: 1, bonus: 0 }, morale: 6, xp: 1005, attacks: [{ count: 2 }] },
  ]);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^.*Line 2, Hag, armour class: .* --ac .*\n$/)]);
});

it("converts as --ac says, and says so", async () => {
  expect((await read(HAG, "--ac", "ascending-10")).stdout).toBe(
    "Hag: AC 5; HD 5+2; Bite 1d8; move 30 ft; morale 9; XP 300\n  Armour class 14 ascends from 10, so here it is 5.\n",
  );
});

it.each([
  ["", /No stat block was found/],
  [HAG, /could be descending/],
  [Buffer.from([0x89, 0x50, 0, 0]), /not UTF-8/],
])("fails with one line when it reads nothing (%#)", async (text, reason) => {
  const { code, stdout, stderr } = await read(text, "--json");
  expect([code, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringMatching(reason)]]);
});
