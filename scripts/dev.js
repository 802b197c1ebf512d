import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { ensureInstalled } from "./checkout/ensure-installed.js";
import { inRoot, NO_TELEMETRY, orExit } from "./checkout/run.js";

await orExit(ensureInstalled({ tools: true }));
const { createProxyServer } = await import("httpxy");

// The page expects the server on its own origin, so one port fronts two programs that each reload by themselves.
const HOST = "127.0.0.1";
const port = Number(process.env.PORT || 3000);
const [serverPort, webPort] = [port + 1, port + 2];

/** @param {import("node:http").IncomingMessage} request */
const routeOf = ({ url = "" }) => ({
  target: `http://${HOST}:${/^\/(api|socket\.io|healthz)\b/.test(url) ? serverPort : webPort}`,
});

const proxy = createProxyServer();
const front = createServer((request, response) => {
  proxy.web(request, response, routeOf(request)).catch(() => response.destroy());
}).on("upgrade", (request, socket, head) => {
  proxy.ws(request, request.socket, routeOf(request), head).catch(() => socket.destroy());
});
await orExit(once(front.listen(port, HOST), "listening"));

/**
 * Outside the terminal's process group, since tsx takes a second signal as an order to kill the server.
 * @param {string[]} args
 * @param {string} cwd
 * @param {NodeJS.ProcessEnv} [env]
 */
const start = (args, cwd, env) =>
  spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    stdio: ["ignore", "inherit", "inherit"],
    detached: process.platform !== "win32",
  });

const [tsx, next] = [inRoot("node_modules/tsx/dist/cli.mjs"), inRoot("node_modules/next/dist/bin/next")];
const programs = [
  start([tsx, "watch", "--clear-screen=false", "apps/server/src/cli/main.ts", "serve"], inRoot(), {
    // Unfinished code stays away from real campaigns.
    DATA_DIR: process.env.DATA_DIR || inRoot(".data"),
    HOST,
    PORT: String(serverPort),
    PUBLIC_URL: `http://${HOST}:${port}`,
  }),
  start([next, "dev", "-H", HOST, "-p", String(webPort)], inRoot("apps/web")),
];

const exits = programs.map((program) => once(program, "exit"));
await new Promise((stop) => {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  Promise.race(exits).then(stop);
});
for (const program of programs) program.kill();
await Promise.all(exits);
process.exit();
