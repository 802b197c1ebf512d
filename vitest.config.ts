import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/*.spec.ts"],
    // Loading the rules afresh for each of a hundred small specs took longer than running them.
    isolate: false,
    // Each browser spec keeps more than a core busy, since the map is drawn in software.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    testTimeout: 120_000,
    // A hook may have to wait for the web app to be built.
    hookTimeout: 300_000,
  },
});
