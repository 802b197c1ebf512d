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

const env = { ...process.env, ...NO_TELEMETRY };
const programs = [
  spawn(
    process.execPath,
    [inRoot("node_modules/tsx/dist/cli.mjs"), "watch", "--clear-screen=false", "apps/server/src/cli/main.ts", "serve"],
    {
      cwd: inRoot(),
      stdio: ["ignore", "inherit", "inherit"],
      env: {
        // Unfinished code stays away from real campaigns.
        DATA_DIR: inRoot(".data"),
        ...env,
        HOST,
        PORT: String(serverPort),
        PUBLIC_URL: `http://${HOST}:${port}`,
      },
    },
  ),
  spawn(process.execPath, [inRoot("node_modules/next/dist/bin/next"), "dev", "-H", HOST, "-p", String(webPort)], {
    cwd: inRoot("apps/web"),
    stdio: ["ignore", "inherit", "inherit"],
    env,
  }),
];

const exits = programs.map((program) => once(program, "exit"));
await Promise.race([...exits, once(process, "SIGINT"), once(process, "SIGTERM")]);
for (const program of programs) program.kill();
await Promise.all(exits);
process.exit();
