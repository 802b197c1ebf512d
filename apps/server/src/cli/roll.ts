import type { Die } from "@scarlet/events";
import type { Command } from "commander";

const HELP = `
Examples:
  scarlet-table roll 4d6kh3
  scarlet-table roll "2d8 + 1" --chart --json`;

const describe = ({ sides, face, dropped }: Die) => `d${sides}: ${face}${dropped ? " dropped" : ""}`;

export function addRoll(program: Command) {
  program
    .command("roll")
    .description("roll dice")
    .argument("<expression...>", "dice as you would type them in chat")
    .option("--chart", "read the total on the damage chart")
    .option("--json", "print {total, dice: [{sides, face}]}")
    // An expression may start with a minus.
    .allowUnknownOption()
    .addHelpText("after", HELP)
    .action(async (words: string[], { chart, json }: { chart?: true; json?: true }) => {
      const { rollDice } = await import("@scarlet/rules");
      const { secureChance } = await import("../table/chance.ts");
      const rolled = rollDice(words.join(" "), secureChance, { chart });
      if (!rolled.ok) throw new Error(rolled.message);

      const { dice, charted } = rolled.roll;
      const total = charted ?? rolled.roll.total;
      if (json) console.log(JSON.stringify({ total, dice }));
      else console.log(dice.length > 0 ? `${total} (${dice.map(describe).join(", ")})` : String(total));
    });
}
