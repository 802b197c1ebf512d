import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { inRoot } from "../../scripts/checkout/run.js";

/**
 * Bundles a program of the bench, so that nothing timed runs behind a TypeScript loader, which slows closures.
 * It lands where it finds the same packages, and as deep as `scripts/checkout`, so that `inRoot` still holds.
 * @param {string} file From the root.
 */
export async function compile(file) {
  const home = file.startsWith("bench/peers/") ? "bench/peers" : "bench";
  const manifest = inRoot(home === "bench" ? "." : home, "package.json");
  const { dependencies, devDependencies } = JSON.parse(await readFile(manifest, "utf8"));
  const outfile = inRoot(home, "dist", `${basename(file, ".ts")}.mjs`);
  const external = Object.keys({ ...dependencies, ...devDependencies });
  await build({ entryPoints: [inRoot(file)], outfile, bundle: true, external, platform: "node", format: "esm" });
  return outfile;
}
