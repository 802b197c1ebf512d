import { Name, type TableKeys } from "@scarlet/events";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { createTable } from "../table/founding.ts";
import type { Hall } from "../table/hall.ts";
import { inputOf, keyOf } from "./visitor.ts";

const NewTable = z.object({ name: Name, sample: z.boolean().optional(), solo: z.boolean().optional() });

export function hostRoutes(app: FastifyInstance, hall: Hall): void {
  const hostOnly = { onRequest: async (request: FastifyRequest) => hall.gate.admitHost(request.ip, keyOf(request)) };

  app.get("/healthz", async () => {
    await hall.store.checkWritable();
    return { ok: true };
  });

  app.get("/api/host", hostOnly, (_, reply) => reply.code(204).send());

  app.post("/api/tables", hostOnly, async (request, reply): Promise<TableKeys> => {
    const { name, sample = false, solo } = inputOf(hall, NewTable, request.body);
    const table = await createTable(hall.store, name, sample, solo);
    reply.code(201);
    return { ...table, publicUrl: hall.publicUrl };
  });
}
