import { describe, expect, it } from "vitest";
import { redact } from "../secrets/index.ts";
import { hero, monster, PLAYER, Sparring } from "../sparring.ts";

describe("the DM's edits", () => {
  it("say in the log what came and went, and a new race brings its tags", () => {
    const table = new Sparring([hero("ann", { mage: 1 }, [5, 5], { powers: ["sleep"] })]);
    const changes = { hero: { ...table.creature("ann").hero, race: "geppettin", powers: ["web"] } };
    expect(table.do({ type: "editCreature", creature: "ann", changes }).notes).toEqual([
      "The DM edits ann: adds Geppettin Magic-User 1, Web; removes Human Magic-User 1, Sleep.",
    ]);
    expect(table.creature("ann").tags).toEqual(["construct", "humanoid", "geppettin"]);
  });

  it.each([{}, { name: "Brute" }])("never tell players what is in a foe's stat block, alongside %j", (open) => {
    const table = new Sparring([hero("ann", { mage: 1 }, [5, 5]), monster("foe", 2, [6, 5])]);
    const before = table.state;
    const changes = {
      ...open,
      monster: { ...table.creature("foe").monster, attacks: [{ name: "Venom", damage: "d4" }] },
    };
    table.do({ type: "editCreature", creature: "foe", changes });
    expect(JSON.stringify(redact(table.events, before, table.state, PLAYER))).not.toMatch(/Venom|Claw/);
  });
});
