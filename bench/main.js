// `npm run bench`. It is plain JavaScript, because a fresh clone has nothing installed yet.
import { pathToFileURL } from "node:url";
import { ensureInstalled } from "../scripts/checkout/ensure-installed.js";
import { orExit } from "../scripts/checkout/run.js";

async function bench() {
  await ensureInstalled({ tools: true });
  // These have dependencies of their own, so they can load only now.
  const { ensurePrograms } = await import("../scripts/checkout/ensure-programs.js");
  const { compile } = await import("./rig/compile.js");
  await ensurePrograms(["redis"]);
  await import(pathToFileURL(await compile("bench/run.ts")).href);
}

await orExit(bench());
