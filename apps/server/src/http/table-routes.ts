import type { Greeting, TableKeys } from "@scarlet/events";
import type { FastifyInstance } from "fastify";
import { Denied } from "../access/gate.ts";
import { unsealKeys } from "../access/keys.ts";
import type { Hall } from "../table/hall.ts";
import { keyOf, type TableRoute, visit } from "./visitor.ts";

export function tableRoutes(app: FastifyInstance, hall: Hall): void {
  app.get<TableRoute>("/api/tables/:id", async (request): Promise<Greeting> => {
    const { table, viewer } = await visit(hall, request);
    return { name: table.now.state.table.name, role: viewer.powers, sight: viewer.sight };
  });

  app.get<TableRoute>("/api/tables/:id/keys", async (request): Promise<TableKeys> => {
    const { table, viewer, record } = await visit(hall, request);
    if (viewer.powers !== "dm") throw new Denied(403, "Only the DM may see the table's links.");
    return { id: table.id, keys: unsealKeys(record, keyOf(request)), publicUrl: hall.publicUrl };
  });
}
