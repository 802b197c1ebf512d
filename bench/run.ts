import { availableParallelism } from "node:os";
import { Argument, InvalidArgumentError, program } from "commander";
import { asShipped } from "./rig/as-shipped.ts";
import { bestiary } from "./suites/bestiary.ts";
import { board } from "./suites/board.ts";
import { campaign } from "./suites/campaign.ts";
import { keeping } from "./suites/keeping.ts";
import { length } from "./suites/length.ts";
import { odds } from "./suites/odds.ts";
import { pictures } from "./suites/pictures.ts";
import { rules } from "./suites/rules.ts";
import { sight } from "./suites/sight.ts";
import type { Suite } from "./suites/suite.ts";
import { throughput } from "./suites/throughput.ts";
import { travel } from "./suites/travel.ts";

const SUITES: Suite[] = [
  throughput,
  length,
  travel,
  keeping,
  asShipped(rules),
  odds,
  asShipped(sight),
  board,
  pictures,
  bestiary,
  campaign,
];

/** A server that hangs must not leave the bench running for ever. */
const MOST_MINUTES_A_SUITE = 10;

function parseRounds(text: string): number {
  if (!/^[1-9]$/.test(text)) throw new InvalidArgumentError("Give a number from 1 to 9.");
  return Number(text);
}

const rounded = (figures: Record<string, number>) =>
  Object.fromEntries(
    Object.entries(figures).map(([name, it]) => [name, it < 100 ? +it.toPrecision(3) : Math.round(it)]),
  );

program
  .name("npm run bench --")
  .addArgument(new Argument("[suites...]", "which to run, or else all").choices(SUITES.map(({ name }) => name)))
  .option("--rounds <n>", "how many runs each median is of", parseRounds, 3)
  .option("--json", "end with the figures as one line of JSON")
  .parse();
const { rounds, json } = program.opts<{ rounds: number; json?: true }>();

console.log(`Node ${process.version}, ${availableParallelism()} ${process.arch} cores, medians of ${rounds}`);
const all: Record<string, number> = {};
for (const suite of SUITES.filter(({ name }) => program.args.length === 0 || program.args.includes(name))) {
  const watchdog = setTimeout(() => program.error(`The ${suite.name} suite hung.`), MOST_MINUTES_A_SUITE * 60_000);
  const { rows, figures } = await suite.run(rounds);
  clearTimeout(watchdog);
  console.log(`\n${suite.name}: ${suite.about}`);
  console.table(Object.fromEntries(Object.entries(rows).map(([label, row]) => [label, rounded(row)])));
  for (const [name, figure] of Object.entries(rounded(figures))) console.log(`${name}: ${figure}`);
  Object.assign(all, figures);
}
if (json) console.log(JSON.stringify(all));
