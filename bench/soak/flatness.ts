import { median } from "../rig/measure.ts";

/** What the server holds while nobody is at any table. Sizes are in MB. */
export interface Sample {
  heap: number;
  rss: number;
  handles: number;
  timers: number;
  subscriptions: number;
}

/**
 * How much each may rise. Code is still being compiled for a while, the allocator keeps some freed pages, and a few
 * HTTP connections and pings are alive at any time. One handle or timer lost for each table is far more.
 */
const SLACK: Sample = { heap: 1, rss: 20, handles: 4, timers: 4, subscriptions: 0 };

/** Compares the last third of a run with the middle one. The first is its warm-up. */
export function flatness(samples: Sample[]) {
  const third = Math.floor(samples.length / 3);
  return (Object.keys(SLACK) as (keyof Sample)[]).map((what) => {
    const figures = samples.map((sample) => sample[what]);
    const [middle, last] = [median(figures.slice(-2 * third, -third)), median(figures.slice(-third))];
    return { what, middle, last, mayRise: SLACK[what], flat: last - middle <= SLACK[what] };
  });
}
