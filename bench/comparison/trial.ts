// One contender's viewers for one run. They get a process of their own, so that none inherits another's heap or code.
import { within } from "../rig/measure.ts";
import { type Entrant, LINEUP } from "./lineup.ts";
import { type Measure, playWarm, weigh } from "./measures.ts";

export interface Trial {
  entrant: Entrant;
  measures: Measure[];
  profiles?: string;
}

// Leaving this way also ends its servers.
process.on("SIGTERM", () => process.exit(1)).on("disconnect", () => process.exit());

const { entrant, measures, profiles }: Trial = JSON.parse(process.argv[2] ?? "");
const contender = LINEUP[entrant];
const readings = await within(contender, (arena) =>
  measures.includes("memory") ? weigh(arena) : playWarm(contender, arena, measures, profiles),
);
process.send?.(readings, () => process.exit());
