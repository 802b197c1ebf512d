import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import { Allowance } from "../access/allowance.ts";
import { Denied } from "../access/gate.ts";
import { hashOf } from "../access/keys.ts";
import type { Limits } from "../access/limits.ts";
import { limitHit } from "../running/tally.ts";
import { keyOf } from "./visitor.ts";

/** After a rewind, every spectator asks for the log at once. */
const BURST_SECONDS = 10;
const AT_ONCE = 2;
/** A reader that takes nothing for this long gives up its place. */
const STALLED_MS = 120_000;

interface Reader {
  allowance: Allowance;
  /** By route, so that a slow download holds up no page of history. */
  lanes: Map<string, LimitFunction>;
}

/** Every route below a table that may read its log, including any added later. */
const readsLog = (method: string | string[], url: string): boolean =>
  (method === "GET" || method === "HEAD") && url.startsWith("/api/tables/:id/") && !url.endsWith("/keys");

/** Makes each key's reads of a log queue behind one another, rather than ahead of other tables' turns. */
export function queueLogReads(app: FastifyInstance, { readsPerSecond }: Limits): void {
  const burst = BURST_SECONDS * readsPerSecond;
  const readers = new LRUCache<string, Reader>({ max: 10_000 });

  function laneOf(request: FastifyRequest, reply: FastifyReply, url: string): LimitFunction {
    const name = hashOf(keyOf(request));
    const reader = readers.get(name) ?? { allowance: new Allowance(readsPerSecond, burst), lanes: new Map() };
    // Exports have a limit of their own, which refuses rather than queues.
    const lane = reader.lanes.get(url) ?? pLimit(url.endsWith("/export") ? Infinity : AT_ONCE);
    readers.set(name, reader).get(name)?.lanes.set(url, lane);
    if (lane.pendingCount < burst && reader.allowance.take()) return lane;
    limitHit("readsPerSecond", { address: request.ip });
    reply.header("retry-after", 1);
    throw new Denied(429, `Slow down: a link may read the table's log ${readsPerSecond} times a second.`);
  }

  app.addHook("onRoute", (route) => {
    const { method, url, handler } = route;
    if (!readsLog(method, url)) return;
    const isTile = url.includes("/pictures/");
    route.handler = async function (request, reply) {
      // Only a tile of a past moment reads the log.
      if (isTile && !Object(request.query).at) return handler.call(this, request, reply);
      return laneOf(
        request,
        reply,
        url,
      )(() => {
        if (request.socket.destroyed) throw new Denied(400, "The request was cancelled.");
        reply.raw.setTimeout(STALLED_MS);
        return handler.call(this, request, reply);
      });
    };
  });
}
