import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {...string} path */
export const inRoot = (...path) => join(ROOT, ...path);

export const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", TURBO_TELEMETRY_DISABLED: "1" };

/**
 * Runs a program to its end. What it prints goes to stderr, because stdout may be someone's JSON.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export async function run(program, args, options) {
  const env = { ...process.env, ...NO_TELEMETRY };
  const [code] = await once(spawn(program, args, { cwd: ROOT, env, stdio: ["ignore", 2, 2], ...options }), "exit");
  if (code !== 0) throw new Error(`This failed, as shown above: ${[program, ...args].join(" ")}`);
}

/**
 * A failed step has already printed its reasons, which a stack trace would only bury.
 * @param {Promise<unknown>} step
 */
export function orExit(step) {
  return step.catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
}
