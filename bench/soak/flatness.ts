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

/**
 * Compares the least held in the last third of a run with the least in the middle one. The first is its warm-up.
 * A leak lifts that floor, while the young generation's coming and going moves RSS by 30 MB above it.
 */
export function flatness(samples: Sample[]) {
  const third = Math.floor(samples.length / 3);
  return (Object.keys(SLACK) as (keyof Sample)[]).map((what) => {
    const figures = samples.map((sample) => sample[what]);
    const [middle, last] = [Math.min(...figures.slice(-2 * third, -third)), Math.min(...figures.slice(-third))];
    return { what, middle, last, mayRise: SLACK[what], flat: last - middle <= SLACK[what] };
  });
}
