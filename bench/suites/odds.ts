import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ensureBuilt } from "../../scripts/checkout/ensure-built.js";
import { inRoot } from "../../scripts/checkout/run.js";
import { median } from "../rig/measure.ts";
import type { Suite } from "./suite.ts";

const FIGHTS = 10_000;

/** Seconds for the whole command, start-up included. */
async function simulate(cores: number): Promise<number> {
  const started = performance.now();
  const args = [inRoot("dist/server/main.js"), "simulate", "--json", `--fights=${FIGHTS}`, `--cores=${cores}`];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  if (JSON.parse(stdout).fights !== FIGHTS) throw new Error("Not every fight was played.");
  return (performance.now() - started) / 1000;
}

export const odds: Suite = {
  name: "odds",
  about: "`scarlet-table simulate` playing the sample encounter 10,000 times",
  async run(rounds) {
    await ensureBuilt(["server"]);
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) times.push(await simulate(2));
    const seconds = median(times);
    return {
      rows: { "two cores": { seconds, "fights a second": FIGHTS / seconds } },
      figures: { secondsFor10000Fights: seconds },
    };
  },
};
