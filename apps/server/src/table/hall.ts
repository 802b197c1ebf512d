import type { Gate } from "../access/gate.ts";
import type { Limits } from "../access/limits.ts";
import type { Pictures } from "../pictures/pictures.ts";
import type { EventStore } from "../stores/store.ts";
import type { OpenTables } from "./open-tables.ts";

/** What one server's routes and sockets share. */
export interface Hall {
  store: EventStore;
  tables: OpenTables;
  pictures: Pictures;
  gate: Gate;
  limits: Limits;
  dataDir: string;
  publicUrl?: string;
}
