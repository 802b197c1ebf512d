// Loaded into the server under the soak. On SIGUSR2 it collects its garbage and prints what it still holds.
import { readdirSync } from "node:fs";

process.on("SIGUSR2", async () => {
  globalThis.gc?.();
  // Buffers and finalizers are let go a turn after the collection that finds them.
  await new Promise((resolve) => setTimeout(resolve, 50));
  globalThis.gc?.();
  const { heapUsed, external, rss } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  const held = {
    heap: (heapUsed + external) / 1e6,
    rss: rss / 1e6,
    handles: readdirSync("/dev/fd").length,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length,
    cpuSeconds: (user + system) / 1e6,
  };
  console.log(`holding ${JSON.stringify(held)}`);
});
