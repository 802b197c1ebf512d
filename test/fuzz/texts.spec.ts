import { readStatBlocks } from "@scarlet/formats/statblocks";
import { rollDice, viewOf } from "@scarlet/rules";
import fc from "fast-check";
import { expect, it } from "vitest";
import { completeLine, readLine } from "../../packages/client/src/typed/reader.ts";
import { fuzz } from "./fuzz.ts";
import { checkSane, INHERITED, mangledText } from "./oddities.ts";
import { ANN, DM, Sandbox } from "./sandbox.ts";

it("rolls or refuses mangled dice", () => {
  const dice = mangledText(
    "4d6kh3 + 2",
    "max(1, 8 - 2d4) * 3",
    "d% / 7 for luck",
    "(2d6)d8!dl1",
    "1000d1000000",
    "3d6×10",
  );
  fuzz(fc.tuple(dice, fc.boolean(), fc.boolean()), 1000, ([text, chart, high]) => {
    const result = rollDice(text, { roll: (sides) => (high ? sides : 1) }, { chart });
    checkSane(result);
    return result.ok;
  });
});

it("acts on or refuses mangled typed commands", () => {
  const verbs = readLine("/help", { state: new Sandbox(1).state, viewer: DM }).intent.lines.map(
    (it) => /\S\w+/.exec(it)[0],
  );
  const rests = [
    "spawn a with sword",
    "b",
    "3 east",
    "9,6",
    "to thief",
    "in defense",
    "dex 11",
    "2d6 + 1",
    "Ann hello",
    "",
  ];
  const lines = fc.tuple(
    fc.constantFrom(...verbs, ...INHERITED.map((it) => `/${it}`)),
    fc.oneof(mangledText(...rests), fc.constantFrom(...rests, ...INHERITED)),
  );
  const moments = [0, 3, 12, 40].map((moves) => {
    const table = new Sandbox(moves);
    table.playOn(moves);
    return table;
  });
  fuzz(fc.tuple(lines, fc.nat(3), fc.constantFrom(DM, ANN)), 500, ([words, moment, viewer]) => {
    const table = moments[moment].copy();
    const speaker = {
      state: viewOf(table.state, viewer),
      viewer,
      chosen: table.state.game.creatures.find(({ hero }) => hero)?.id,
    };
    const reading = readLine(words.join(" "), speaker);
    checkSane([reading, completeLine(words.join(" "), speaker)]);
    for (const command of reading.intent?.commands ?? []) table.send(command, viewer);
    return reading.ok;
  });
});

const BLOCKS = [
  `Bog Hag
No. Enc.: 1d2 (1d4)
Movement: 90' (30'), Fly 120' (40')
Armor Class: 4
Hit Dice: 5 + 2**
Attacks: 3 (2 claws, bite) or gaze
Damage: 1d4/1d4/2-12 + poison
Save: F5
Morale: 10
Hoard Class: XXI
XP: 1,250

She regenerates 2 hp a round, and is immune to cold and sleep. Only silver or magic weapons harm her.`,
  "Pike Rat: HD 1/2; AC 7[12]; Atk bite (1d3 + disease), sling (1d4); Move 12 (Swim 6); Save 18; CL/XP A/5; Special: paralysis.",
  "Name\tAC\tHD\tAttacks\tDamage\tMorale\nWight\t5\t3\ttouch\tenergy drain\t12\nOgre\t5\t4 to 6\tclub\tby weapon +2\t10",
];

it("reads mangled stat blocks as monsters that can fight, or reports them", () => {
  const table = new Sandbox(1);
  fuzz(mangledText(...BLOCKS), 300, (text) => {
    const book = readStatBlocks(text);
    checkSane(book);
    for (const { block } of book.monsters) table.copy().send({ type: "addMonsters", block, count: 1 });
    return book.monsters.length > 0;
  });
});

// Work that grew with the square of these would outlast the test's timeout many times over.
it.each([" ", "\n", "1", "(", "[a](", "| -", "AC "])("reads a stat block with a long run of %j in it", (run) => {
  const flood = run.repeat(300_000 / run.length);
  const { monsters } = readStatBlocks(`Orc: AC 6, HD 1\n\nImp: AC 2, HD 2, Att ${flood}!`);
  expect(monsters[0].block.name).toBe("Orc");
});
