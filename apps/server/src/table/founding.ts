import { randomUUID } from "node:crypto";
import { EMPTY_STATE, type TableKeys } from "@scarlet/events";
import { foundTable } from "@scarlet/rules";
import { cutKeys } from "../access/keys.ts";
import type { EventStore, Head } from "../stores/store.ts";
import { secureChance } from "./chance.ts";
import { stamp } from "./stamp.ts";

/** Stores a new table's first commits and then its record, so that a table is either whole or unknown. */
export async function createTable(store: EventStore, name: string, sample: boolean, solo = false): Promise<TableKeys> {
  const id = secureChance.id() + secureChance.id();
  let head: Head = { seq: 0, id: "" };
  let game = EMPTY_STATE.game;
  for (const { events, state } of foundTable(name, sample, secureChance, solo)) {
    const { commit, append } = stamp({ events }, randomUUID(), head, game);
    const { outcome } = await store.append(id, append);
    if (outcome === "conflict") throw new Error(`The log of new table ${id} changed while it was being founded.`);
    head = { seq: commit.seq, id: commit.id };
    game = state.game;
  }
  const { keys, record } = cutKeys();
  await store.saveRecord(id, JSON.stringify(record));
  return { id, keys };
}
