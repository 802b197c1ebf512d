import type { Viewer } from "@scarlet/events";
import type { FastifyRequest } from "fastify";
import type { z } from "zod";
import { Denied } from "../access/gate.ts";
import type { KeyRecord } from "../access/keys.ts";
import { read } from "../access/reading.ts";
import { viewerOf } from "../access/seats.ts";
import type { Hall } from "../table/hall.ts";
import type { LiveTable } from "../table/live-table.ts";
import { tableAsSeenBy } from "../watching/lag.ts";

/** For any route under `/api/tables/:id`. */
export type TableRoute = { Params: { id: string } };

export const keyOf = (request: FastifyRequest): string =>
  /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";

/** The one place where a request becomes a viewer at a table. A delayed spectator gets the table of a while ago. */
export async function visit(
  { gate, tables, store }: Hall,
  request: FastifyRequest<TableRoute>,
): Promise<{ table: LiveTable; viewer: Viewer; record: KeyRecord }> {
  const { role, record } = await gate.admit(request.ip, request.params.id, keyOf(request));
  const table = await tableAsSeenBy(role, await tables.get(request.params.id), store);
  return { table, record, viewer: viewerOf(table.now.state, role, request.headers["x-seat"]?.toString()) };
}

/** A request's body or query, or a 400 that names the wrong field. */
export function inputOf<T>({ limits }: Hall, schema: z.ZodType<T>, input: unknown): T {
  const result = read(schema, input, limits);
  if (!result.ok) throw new Denied(400, result.message);
  return result.value;
}
