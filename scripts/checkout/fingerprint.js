import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { inRoot } from "./run.js";

const NOT_SOURCE = /^(\..*|node_modules|dist|out|next-env\.d\.ts|.*\.tsbuildinfo|.*\.spec\.tsx?)$/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourcesIn(path) {
  if (!statSync(inRoot(path)).isDirectory()) return [path];
  const names = readdirSync(inRoot(path)).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => sourcesIn(`${path}/${name}`));
}

/**
 * Changes when any source under these paths does. It reads contents, since git and copies scramble file times.
 * @param {string[]} paths
 */
export function fingerprint(paths) {
  const hash = createHash("sha1");
  for (const file of paths.flatMap(sourcesIn)) hash.update(`\0${file}\0`).update(readFileSync(inRoot(file)));
  return hash.digest("hex");
}
