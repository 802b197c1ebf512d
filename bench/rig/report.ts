import type { Findings, Suite } from "../suites/suite.ts";

const TARGETS: Record<string, ["≥" | "≤", number]> = {
  throughputVsBoardgameIo: ["≥", 3],
  cpuVsFloor: ["≤", 1.8],
  p99VsFloor: ["≤", 1.5],
  latencyVsColyseus: ["≥", 10],
  crowdVsBoardgameIo: ["≥", 3],
  bytesVsBoardgameIo: ["≤", 0.1],
  memoryVsBoardgameIo: ["≤", 1],
  commandAt100k: ["≤", 1.1],
  joinAt100k: ["≤", 1.5],
  playableSeconds: ["≤", 2],
  slowestInputMs: ["≤", 100],
  firstLoadKb: ["≤", 350],
  secondStartSeconds: ["≤", 2],
};

const rounded = (figure: number) => (figure < 100 ? +figure.toPrecision(3) : Math.round(figure));

function printTable(rows: Record<string, Record<string, number | string>>): void {
  const columns = [...new Set(Object.values(rows).flatMap(Object.keys))];
  const cell = (it: number | string = "") =>
    typeof it === "string" ? it : rounded(it).toLocaleString("en", { maximumFractionDigits: 6 });
  const lines = [
    ["", ...columns],
    ...Object.entries(rows).map(([label, row]) => [label, ...columns.map((column) => cell(row[column]))]),
  ];
  const widthOf = (column: number) => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  for (const line of lines) {
    console.log(line.map((text, at) => (at ? text.padStart(widthOf(at)) : text.padEnd(widthOf(at)))).join("   "));
  }
}

export function printRows({ name, about }: Suite, { rows }: Findings): void {
  console.log(`\n${name}: ${about}`);
  if (Object.keys(rows).length > 0) printTable(rows);
}

/** A verdict is on the exact figure, not the rounded one. */
export function printFigures(figures: Findings["figures"]): void {
  const judged = Object.entries(figures).map(([name, figure]) => {
    const [way, target] = TARGETS[name] ?? [];
    if (target === undefined) return [name, { figure }];
    const met = way === "≥" ? figure >= target : figure <= target;
    return [name, { figure, target: `${way} ${target}`, verdict: met ? "met" : "MISSED" }];
  });
  console.log();
  if (judged.length > 0) printTable(Object.fromEntries(judged));
}
