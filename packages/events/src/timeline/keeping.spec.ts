import { expect, it } from "vitest";
import { EMPTY_STATE } from "../state.ts";
import { keepingUnchanged } from "./keeping.ts";

const held = {
  ...EMPTY_STATE.game,
  scenes: [
    { id: "cave", walls: [[0, 0, 4, 0]], explored: [0, 4] },
    { id: "inn", walls: [], explored: [] },
  ],
  creatures: [
    { id: "ann", hp: 7 },
    { id: "bo", hp: 3 },
  ],
};

it("gives the fresh game, made of the held objects wherever they are equal", () => {
  const fresh = structuredClone(held);
  fresh.scenes[0].explored = [0, 2];
  fresh.creatures = [{ id: "al", hp: 1 }, fresh.creatures[0], { id: "bo", hp: 5 }];
  const before = structuredClone([fresh, held]);

  const kept = keepingUnchanged(fresh, held);
  expect(kept).toEqual(fresh);
  expect(kept.scenes[0].walls).toBe(held.scenes[0].walls);
  expect(kept.scenes[1]).toBe(held.scenes[1]);
  expect(kept.creatures[1]).toBe(held.creatures[0]);
  expect(kept.settings).toBe(held.settings);
  expect([fresh, held]).toEqual(before);
});

it("gives the held game itself when nothing differs", () => {
  expect(keepingUnchanged(structuredClone(held), held)).toBe(held);
});
