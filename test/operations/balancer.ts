import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A TCP balancer on loopback. It prefers the first server, and tries the next when a connection is refused. */
export async function startBalancer(urls: string[]) {
  const sockets = new Set();
  const pass = (client, [url, ...others]) => {
    if (!url) return client.destroy();
    const upstream = connect(Number(new URL(url).port), "127.0.0.1");
    upstream.once("error", () => pass(client, others));
    upstream.once("connect", () => {
      upstream.removeAllListeners("error").on("error", () => client.destroy());
      client.on("close", () => upstream.destroy());
      client.pipe(upstream).pipe(client);
    });
  };
  const server = createServer((client) => {
    sockets.add(client.on("error", () => {}));
    pass(client, urls);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
