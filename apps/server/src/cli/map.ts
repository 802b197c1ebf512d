import { readFile, stat } from "node:fs/promises";
import type { Command } from "commander";
import { fileFault } from "./files.ts";

const HELP = `
Example:
  scarlet-table map crypt.dd2vtt --json

To play on a map, drop the file on the table's page.`;

export function addMap(program: Command) {
  program
    .command("map")
    .description("read a Universal VTT map and say what is in it")
    .argument("<file>", "a .dd2vtt, .uvtt or .df2vtt file")
    .option("--json", "print {columns, rows, walls, doors}")
    .addHelpText("after", HELP)
    .action(async (file: string, { json }: { json?: true }) => {
      const { checkMapFileSize, doorsOnMap, readUniversalVtt } = await import("@scarlet/formats");
      const { plural } = await import("@scarlet/rules");
      const read = async () => {
        checkMapFileSize((await stat(file)).size);
        return readUniversalVtt(await readFile(file));
      };
      const { plan, image } = await read().catch((error) => {
        throw fileFault(file, error);
      });
      const { columns, rows, walls, doors } = plan;
      if (json) return console.log(JSON.stringify({ columns, rows, walls, doors }));

      const outside = doors.length - doorsOnMap(plan).length;
      const parts = [
        `${columns} by ${rows} squares`,
        plural(walls.length, "wall"),
        plural(doors.length, "door") + (outside ? ` (${outside} outside the map)` : ""),
        image ? "a picture" : "no picture",
      ];
      console.log(parts.join(", "));
    });
}
