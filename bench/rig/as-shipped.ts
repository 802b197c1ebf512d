import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { Suite } from "../suites/suite.ts";
import { ROOT } from "./server.ts";

/** Runs a suite that calls the rules directly from a bundle, as the server does. A TypeScript loader slows closures. */
export const asShipped = (suite: Suite): Suite => ({
  ...suite,
  async run(rounds) {
    const outfile = join(ROOT, "bench/suites/dist", `${suite.name}.mjs`);
    const entryPoints = [join(ROOT, "bench/suites", `${suite.name}.ts`)];
    await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
    const bundled: Suite = (await import(pathToFileURL(outfile).href))[suite.name];
    return bundled.run(rounds);
  },
});
