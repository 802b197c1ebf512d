import which from "which";
import { findBrowser } from "./find-browser.js";
import { run } from "./run.js";

/** @typedef {{ refresh?: string[], install: string[], redis: string, browser: string, asUser?: true }} Manager */

/** @type {Record<string, Manager>} */
const MANAGERS = {
  "apt-get": {
    refresh: ["update"],
    install: ["install", "-y"],
    redis: "redis-server",
    // A pattern, because only some releases have the quicker headless shell.
    browser: "chromium ?exact-name(chromium-headless-shell)",
  },
  dnf: { install: ["install", "-y"], redis: "redis", browser: "chromium" },
  pacman: { install: ["-S", "--noconfirm", "--needed"], redis: "valkey", browser: "chromium" },
  zypper: { install: ["install", "-y"], redis: "redis", browser: "chromium" },
  apk: { install: ["add"], redis: "redis", browser: "chromium" },
  brew: { install: ["install"], redis: "redis", browser: "google-chrome", asUser: true },
};

/** @param {string} program */
const isOnPath = (program) => which.sync(program, { nothrow: true }) !== null;

const FINDERS = { redis: () => ["redis-server", "valkey-server"].some(isOnPath), browser: findBrowser };

/**
 * The tests and the bench use a real Redis and a real browser. This installs whichever is missing, saying so first.
 * @param {(keyof typeof FINDERS)[]} needed
 */
export async function ensurePrograms(needed = ["redis", "browser"]) {
  const missing = needed.filter((program) => !FINDERS[program]());
  if (missing.length === 0) return;

  const names = missing.map((program) => ({ redis: "Redis 7 or later", browser: "Chromium" })[program]).join(" and ");
  const found = Object.entries(MANAGERS).find(([name]) => isOnPath(name));
  if (!found) throw new Error(`This needs ${names} on PATH. Install that, then run it again.`);

  const [name, manager] = found;
  const sudo = !manager.asUser && process.getuid?.() !== 0;
  const install = [...manager.install, ...missing.flatMap((program) => manager[program].split(" "))];
  console.error(`This needs ${names}. Installing with: ${sudo ? "sudo " : ""}${name} ${install.join(" ")}`);
  for (const args of manager.refresh ? [manager.refresh, install] : [install]) {
    await (sudo ? run("sudo", [name, ...args]) : run(name, args));
  }
}
