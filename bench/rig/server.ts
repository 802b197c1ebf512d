import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

interface Usage {
  cpuMicros: number;
  /** The most memory that it has ever held. */
  peakBytes: number;
  /** Written to its clients. */
  bytes: number;
}

export interface Running {
  port: number;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

/** Ends a child when told to, and at the latest when the bench ends. */
export function stopperOf(child: ChildProcess): () => Promise<void> {
  const exited = new Promise((resolve) => child.once("exit", resolve));
  const kill = () => child.kill("SIGTERM");
  process.once("exit", kill);
  return async () => {
    process.off("exit", kill);
    kill();
    await exited;
  };
}

/** No server under test runs behind a TypeScript loader. The output stays near its source, to find the same packages. */
async function compile(file: string): Promise<string> {
  const outfile = join(ROOT, dirname(file), "dist", `${basename(file, ".ts")}.cjs`);
  await build({ entryPoints: [join(ROOT, file)], outfile, bundle: true, packages: "external", platform: "node" });
  return outfile;
}

/** Runs a server in a process of its own, with the probe inside, and waits until it listens. */
export async function startProcess(file: string, args: string[] = [], env: NodeJS.ProcessEnv = {}): Promise<Running> {
  const child = fork(file.endsWith(".ts") ? await compile(file) : file, args, {
    cwd: ROOT,
    execArgv: ["--import", new URL("probe.mjs", import.meta.url).href],
    env: { ...process.env, NODE_ENV: "production", ...env },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const stop = stopperOf(child);
  const died = once(child, "exit").then(() => Promise.reject(new Error(`${file} exited.`)));
  const answer = async () => (await Promise.race([once(child, "message"), died]))[0];
  const { port } = await answer();
  return {
    port,
    stop,
    usage() {
      child.send("usage");
      return answer();
    },
  };
}
