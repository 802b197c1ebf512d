import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { inRoot, run } from "../../scripts/checkout/run.js";

const PEERS = inRoot("bench/peers");
const CONDA_HOME = join(PEERS, "dist/node22");
const CONDA_NODE = join(CONDA_HOME, "bin/node");

/** Installs exactly what the peers' lockfile names, unless that is there already. */
export async function installPeers(): Promise<void> {
  const [wanted, stamp] = [readFileSync(join(PEERS, "package-lock.json")), join(PEERS, "node_modules/.installed")];
  if (existsSync(stamp) && readFileSync(stamp).equals(wanted)) return;
  console.error("Installing the peers into bench/peers…");
  const quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  await run("npm", ["ci", "--prefix", PEERS, ...quietly], { cwd: PEERS });
  writeFileSync(stamp, wanted);
}

function isNode22(program: string): boolean {
  try {
    return Number(/^v(\d+)/.exec(execFileSync(program, ["--version"], { encoding: "utf8" }))?.[1]) >= 22;
  } catch {
    return false;
  }
}

async function fetchNode22(): Promise<string> {
  const micromamba = which.sync("micromamba", { nothrow: true });
  if (!micromamba) throw new Error("there is no micromamba to fetch it with");
  console.error("Fetching Node 22 for Colyseus from conda-forge…");
  const source = ["--override-channels", "--channel", "conda-forge"];
  await run(micromamba, ["create", "--yes", "--quiet", "--prefix", CONDA_HOME, ...source, "nodejs=22"]).catch(() => {
    throw new Error("micromamba could not fetch it from conda-forge");
  });
  return CONDA_NODE;
}

let node22: Promise<string> | undefined;

/** Colyseus asks for Node 22 or later: the one in `NODE22`, else one on PATH, else conda-forge's, else it makes do. */
export async function findNode22(): Promise<string> {
  const named = process.env.NODE22;
  if (named && !isNode22(named)) throw new Error(`NODE22 must name a node program of version 22 or later: ${named}`);
  const found = named || [...(which.sync("node", { all: true, nothrow: true }) ?? []), CONDA_NODE].find(isNode22);
  if (found) return found;
  node22 ??= fetchNode22().catch(({ message }: Error) => {
    console.log(`warning: Colyseus asks for Node 22, but none is on PATH and ${message}.`);
    console.log(
      `It runs on Node ${process.version} instead, which its makers do not support. Set NODE22 to mend that.`,
    );
    return process.execPath;
  });
  return node22;
}
