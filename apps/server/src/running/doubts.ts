import { closest } from "fastest-levenshtein";
import ipaddr from "ipaddr.js";
import { LIMIT_NAMES, variableOf } from "../access/limits.ts";
import type { Config } from "../config.ts";

const SAFE_KEY_LENGTH = 16;

const isLoopback = (host: string) =>
  host === "localhost" || (ipaddr.isValid(host) && ipaddr.process(host).range() === "loopback");

/** A private address with this server's own port leaves no room for a tunnel or a proxy in between. */
function isDirect(publicUrl: string, ownPort: number): boolean {
  const { hostname, port } = new URL(publicUrl);
  return Number(port) === ownPort && ipaddr.isValid(hostname) && ipaddr.process(hostname).range() === "private";
}

/** Settings that are valid, but hardly what was meant. */
export function doubtsAbout({ host, port, publicUrl, hostKey }: Config, env: NodeJS.ProcessEnv): string[] {
  const known = LIMIT_NAMES.map(variableOf);
  const doubts = Object.keys(env)
    .filter((name) => name.startsWith("LIMIT_") && !known.includes(name))
    .map((name) => `${name} is no setting, and is ignored. The nearest is ${closest(name, known)}.`);
  if (publicUrl && isLoopback(host) && isDirect(publicUrl, port)) {
    doubts.push(`Nobody can reach ${publicUrl} while the server listens on ${host} alone. Set HOST=0.0.0.0.`);
  }
  if (hostKey && hostKey.length < SAFE_KEY_LENGTH && (publicUrl || !isLoopback(host))) {
    doubts.push(
      `HOST_KEY is short enough to guess, and it can take over or delete every table. Use ${SAFE_KEY_LENGTH} random characters or more, or unset it.`,
    );
  }
  return doubts;
}
