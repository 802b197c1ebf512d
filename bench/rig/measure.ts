import type { Arena, Contender, Table } from "../contenders/contender.ts";
import type { Running } from "./server.ts";

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

export const median = (values: number[]): number => quantile(values, 0.5);

export type Costs = Record<"perSecond" | "cpuMicros" | "bytes" | "p50" | "p99", number>;

/** Runs `work`, which gives one latency for each command, and works out what a command cost the server. */
export async function measure(server: Running, work: () => Promise<number[]>): Promise<Costs> {
  const before = await server.usage();
  const start = performance.now();
  const latencies = await work();
  const seconds = (performance.now() - start) / 1000;
  const after = await server.usage();
  return {
    perSecond: latencies.length / seconds,
    cpuMicros: (after.cpuMicros - before.cpuMicros) / latencies.length,
    bytes: (after.bytes - before.bytes) / latencies.length,
    p50: median(latencies),
    p99: quantile(latencies, 0.99),
  };
}

export async function within<T extends Table, R>(
  contender: Contender<T>,
  run: (arena: Arena<T>) => Promise<R>,
): Promise<R> {
  const arena = await contender.start();
  try {
    return await run(arena);
  } finally {
    await arena.close();
  }
}

/**
 * Runs every contender once a round, each time on fresh processes and starting with a different one, so that a
 * machine's moods fall on all alike. Gives a way to ask for the median of any figure.
 */
export async function interleave<Figure extends string>(
  contenders: Contender[],
  rounds: number,
  run: (arena: Arena) => Promise<Record<Figure, number>>,
): Promise<(contender: Contender, figure: Figure) => number> {
  const runs: { contender: Contender; figures: Record<Figure, number> }[] = [];
  for (let round = 0; round < rounds; round++) {
    const first = round % contenders.length;
    for (const contender of [...contenders.slice(first), ...contenders.slice(0, first)]) {
      console.error(`Round ${round + 1} of ${rounds}: ${contender.name}`);
      runs.push({ contender, figures: await within(contender, run) });
    }
  }
  return (contender, figure) => median(runs.filter((it) => it.contender === contender).map((it) => it.figures[figure]));
}
