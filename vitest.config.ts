import { defineConfig } from "vitest/config";

export default defineConfig({
  // A hook may have to wait for the web app to be built.
  test: { include: ["**/*.spec.ts"], testTimeout: 60_000, hookTimeout: 300_000 },
});
