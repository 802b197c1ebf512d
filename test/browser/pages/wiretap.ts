import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { Browser } from "playwright-core";
import { onTestFinished } from "vitest";
import { BoardPage } from "./board-page.ts";
import { TablePage } from "./table-page.ts";

/**
 * Someone whose every HTTP body and WebSocket frame is kept in `traffic`, from the first byte on. Their browser
 * reaches the server only through a relay, since it does not itself keep every body.
 */
export async function wiretap(browser: Browser, link: string) {
  const address = new URL(link);
  const server = { host: address.hostname, port: Number(address.port) };
  const traffic = [];
  let underWay = 0;

  const relay = createServer((asked, answer) => {
    underWay++;
    const { url, method, headers } = asked;
    const options = { ...server, path: url, method, headers: { ...headers, "accept-encoding": "identity" } };
    const onward = request(options, async (response) => {
      const body = await buffer(response);
      traffic.push({ body, url, type: response.headers["content-type"] });
      answer.writeHead(response.statusCode, response.headers).end(body);
      underWay--;
    });
    asked.pipe(onward.on("error", () => answer.destroy()));
  });
  relay.on("upgrade", ({ url, headers }, socket) => {
    const onward = connect(server);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, onward, socket, () => {});
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  address.port = String(relay.address().port);

  // Small, because the software renderer pays for every pixel.
  const context = await browser.newContext({ viewport: { width: 1100, height: 520 }, reducedMotion: "reduce" });
  onTestFinished(() => context.close().then(() => void relay.close()));
  const page = await context.newPage();
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => traffic.push({ body: Buffer.from(payload) })),
  );
  await page.goto(address.href);
  const board = new BoardPage(page);
  return Object.assign(new TablePage(page, []), { board, traffic, isIdle: () => board.still().then(() => !underWay) });
}
