import { WARM_UP } from "../comparison/measures.ts";
import { scarlet, scarletEmbedded } from "../contenders/scarlet.ts";
import { measure, within } from "../rig/measure.ts";
import { flatOut, inBatches } from "../rig/pace.ts";
import type { Findings, Suite } from "./suite.ts";

export const stores: Suite = {
  name: "stores",
  about: "commands flat out on Redis and on the embedded store, whose CPU is all the server's",
  async run(rounds) {
    const rows: Findings["rows"] = {};
    for (const [store, contender] of Object.entries({ Redis: scarlet, embedded: scarletEmbedded })) {
      await within(contender, async ({ server, openTable }) => {
        const tables = await inBatches(50, () => openTable(5));
        await flatOut(tables, Infinity, WARM_UP);
        for (const count of [1, 5, 50]) {
          const { perSecond, cpuMicros, p50, p99 } = await measure(server, () =>
            flatOut(tables.slice(0, count), 1000 * rounds),
          );
          rows[`${store}, tables: ${count}`] = {
            "commands/s": perSecond,
            "CPU µs": cpuMicros,
            "p50 ms": p50,
            "p99 ms": p99,
          };
        }
      });
    }
    return { rows, figures: {} };
  },
};
