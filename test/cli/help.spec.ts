import { expect, it } from "vitest";
import { runCli } from "../rig/index.ts";

it("shows an example of every subcommand", async () => {
  const { stdout } = await runCli(["--help"]);
  const names = stdout.split("Commands:")[1].match(/(?<=^ {2})(?!help|scarlet-table)[a-z-]+/gm);
  expect(names).toEqual(expect.arrayContaining(["serve", "roll"]));
  for (const name of names) {
    expect((await runCli([name, "--help"])).stdout).toMatch(new RegExp(`Examples?:\n.*scarlet-table ${name}`));
  }
});

it("answers a mistyped subcommand in one line", async () => {
  const stderr = "error: unknown command 'serv' (Did you mean serve?)\n";
  expect(await runCli(["serv"])).toEqual({ code: 1, stdout: "", stderr });
});
