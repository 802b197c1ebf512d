export { launchBrowser } from "./browser.ts";
export { runCli } from "./cli.ts";
export { type RunningRedis, startRedis } from "./redis.ts";
export { type RunningTable, startTable } from "./table.ts";
