import type { Gate } from "../access/gate.ts";
import type { Limits } from "../access/limits.ts";
import type { EventStore } from "../stores/store.ts";
import type { OpenTables } from "./open-tables.ts";

/** What one server's routes and sockets share. */
export interface Hall {
  store: EventStore;
  tables: OpenTables;
  gate: Gate;
  limits: Limits;
  dataDir: string;
  publicUrl?: string;
}
