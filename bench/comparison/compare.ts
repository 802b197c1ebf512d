import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { compile } from "../rig/compile.js";
import { median } from "../rig/measure.ts";
import { stopperOf } from "../rig/server.ts";
import type { Findings, Suite } from "../suites/suite.ts";
import { type Entrant, LINEUP } from "./lineup.ts";
import {
  COLUMNS,
  MANY_TABLES,
  type Measure,
  RATE,
  type Readings,
  SPECTATORS,
  TABLES,
  VIEWERS,
  WARM_UP,
} from "./measures.ts";
import type { Trial } from "./trial.ts";

type Reading = keyof Readings;

const ABOUT = {
  throughput: `${TABLES} tables of ${VIEWERS} viewers and 24 creatures, flat out; latency is at ${RATE} commands a second`,
  overheads: `what else a command costs, and the warm-up of ${WARM_UP.toLocaleString("en")} commands that each is given`,
  crowd: `a command's time to reach the last of ${SPECTATORS.toLocaleString("en")} spectators`,
  memory: `what the server grows by with ${MANY_TABLES} tables and their sockets`,
};

/** Each figure is one contender's reading over another's. */
const RATIOS: Record<string, [Reading, Entrant, Entrant]> = {
  throughputVsBoardgameIo: ["perSecond", "scarlet", "boardgame"],
  cpuVsFloor: ["cpuMicros", "scarlet", "floor"],
  p99VsFloor: ["p99", "scarlet", "floor"],
  latencyVsColyseus: ["p50", "colyseus", "scarlet"],
  latencyVsColyseusAtOnce: ["p50", "colyseus-at-once", "scarlet"],
  crowdVsBoardgameIo: ["crowdMs", "boardgame", "scarlet"],
  bytesVsBoardgameIo: ["bytes", "scarlet", "boardgame"],
  memoryVsBoardgameIo: ["rssKib", "scarlet", "boardgame"],
};

async function runTrial(trial: Trial, execPath?: string): Promise<Readings> {
  if (trial.profiles) await mkdir(trial.profiles, { recursive: true });
  const child = fork(await compile("bench/comparison/trial.ts"), [JSON.stringify(trial)], { execPath, execArgv: [] });
  const stop = stopperOf(child);
  let readings: Readings | undefined;
  child.on("message", (message: Readings) => {
    readings = message;
  });
  await once(child, "close").finally(stop);
  if (!readings) throw new Error(`${LINEUP[trial.entrant].name} failed, as shown above.`);
  return readings;
}

/**
 * Runs every contender once a round, each time on fresh processes and starting with a different one, so that a
 * machine's moods fall on all alike. With `profiles`, each leaves its last round's CPU profiles below that folder.
 */
export function comparison(measures: Measure[], entrants: Entrant[], profiles?: string): Suite[] {
  const runs: { entrant: Entrant; readings: Readings }[] = [];

  async function runAll(rounds: number): Promise<void> {
    const nodes = new Map<Entrant, string | undefined>();
    for (const entrant of entrants) nodes.set(entrant, await LINEUP[entrant].prepare?.());
    const sittings: Measure[][] = [measures.filter((it) => it !== "memory"), measures.filter((it) => it === "memory")];
    for (let round = 0; round < rounds; round++) {
      const first = Math.floor((round * entrants.length) / rounds);
      for (const sitting of sittings.filter(({ length }) => length > 0)) {
        for (const entrant of [...entrants.slice(first), ...entrants.slice(0, first)]) {
          // When it patches makes no difference to what it holds.
          if (entrant === "colyseus-at-once" && sitting.includes("memory")) continue;
          console.error(`Round ${round + 1} of ${rounds}, ${sitting.join(" and ")}: ${LINEUP[entrant].name}`);
          const trial = { entrant, measures: sitting, profiles: profiles && join(resolve(profiles), entrant) };
          runs.push({ entrant, readings: await runTrial(trial, nodes.get(entrant)) });
        }
      }
    }
  }

  const typical = (entrant: Entrant, reading: Reading) =>
    median(runs.flatMap((run) => (run.entrant === entrant ? (run.readings[reading] ?? []) : [])));
  const known = (entries: [string, number][]) => Object.fromEntries(entries.filter(([, it]) => !Number.isNaN(it)));

  function findingsOf(name: string): Findings {
    const readings = (Object.keys(COLUMNS) as Reading[]).filter((it) => COLUMNS[it][0] === name);
    const rowOf = (entrant: Entrant) => known(readings.map((it) => [COLUMNS[it][1], typical(entrant, it)]));
    const rows = entrants.map((entrant) => [LINEUP[entrant].name, rowOf(entrant)] as const);
    const ratios = Object.entries(RATIOS).filter(([, [reading]]) => readings.includes(reading));
    return {
      rows: Object.fromEntries(rows.filter(([, row]) => Object.keys(row).length > 0)),
      figures: known(ratios.map(([key, [it, over, under]]) => [key, typical(over, it) / typical(under, it)])),
    };
  }

  let running: Promise<void> | undefined;
  return Object.entries(ABOUT)
    .filter(([name]) => measures.some((it) => it === (name === "overheads" ? "throughput" : name)))
    .map(([name, about]) => ({
      name,
      about,
      run(rounds) {
        running ??= runAll(rounds);
        return running.then(() => findingsOf(name));
      },
    }));
}
