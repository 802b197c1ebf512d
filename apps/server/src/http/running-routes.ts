import type { FastifyInstance } from "fastify";
import type { Hall } from "../table/hall.ts";
import { keyOf } from "./visitor.ts";

/** For whatever watches the server: a balancer, and Prometheus. */
export function runningRoutes(app: FastifyInstance, { store, gate, tables, turnstile, inFlight }: Hall): void {
  app.get("/healthz", async (_, reply) => {
    if (inFlight.stopping) return reply.code(503).send({ message: "This server is stopping." });
    await store.checkWritable();
    return { ok: true };
  });

  app.get("/metrics", async (request, reply) => {
    gate.admitHost(request.ip, keyOf(request));
    const { scrape } = await import("../running/metrics.ts");
    const storeUp = await store.checkWritable().then(
      () => true,
      () => false,
    );
    const readings = { sockets: turnstile.count, openTables: tables.count, requests: inFlight.count, storeUp };
    const { type, text } = await scrape(readings);
    return reply.type(type).send(text);
  });
}
