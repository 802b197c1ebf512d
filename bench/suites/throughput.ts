import { boardgame } from "../contenders/boardgame.ts";
import { floor } from "../contenders/floor.ts";
import { scarlet } from "../contenders/scarlet.ts";
import { interleave, measure } from "../rig/measure.ts";
import { atRate, flatOut, inBatches } from "../rig/pace.ts";
import type { Suite } from "./suite.ts";

const TABLES = 50;
const VIEWERS = 5;
/** Counted in commands, because that is what makes V8 compile a function, however slow the machine. */
const WARM_UP = 25_000;

export const throughput: Suite = {
  name: "throughput",
  about: `${TABLES} tables of ${VIEWERS} viewers and 24 creatures, flat out and then at 500 commands a second`,
  async run(rounds) {
    const contenders = [scarlet, boardgame, floor];
    const of = await interleave(contenders, rounds, async ({ server, openTable }) => {
      const tables = await inBatches(TABLES, () => openTable(VIEWERS));
      for (let played = 0; played < WARM_UP; ) played += (await flatOut(tables, 500)).length;
      const busy = await measure(server, () => flatOut(tables, 3000));
      const { p50, p99 } = await measure(server, () => atRate(tables, 500, 4000));
      return { ...busy, p50, p99 };
    });
    const rows = contenders.map((it) => [
      it.name,
      {
        "commands/s": of(it, "perSecond"),
        "CPU µs a command": of(it, "cpuMicros"),
        "p50 ms": of(it, "p50"),
        "p99 ms": of(it, "p99"),
        "bytes a viewer": of(it, "bytes") / VIEWERS,
      },
    ]);
    return {
      rows: Object.fromEntries(rows),
      figures: {
        throughputVsBoardgameIo: of(scarlet, "perSecond") / of(boardgame, "perSecond"),
        cpuVsFloor: of(scarlet, "cpuMicros") / of(floor, "cpuMicros"),
        p99VsFloor: of(scarlet, "p99") / of(floor, "p99"),
        bytesVsBoardgameIo: of(scarlet, "bytes") / of(boardgame, "bytes"),
      },
    };
  },
};
