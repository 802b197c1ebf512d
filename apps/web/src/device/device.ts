import type { Role } from "@scarlet/events";
import { create } from "zustand";
import { persist } from "zustand/middleware";

/** A table that this browser has sat at. One table can be here once for each of its keys. */
export interface KnownTable {
  table: string;
  key: string;
  seat?: string;
  name: string;
  role: Role;
  /** The name on the seat. */
  as?: string;
  visited: number;
}

interface Device {
  hostKey?: string;
  /** The latest first. */
  tables: KnownTable[];
  /** In the spectators' chat. */
  nickname?: string;
  chime: boolean;
  showMap: boolean;
}

/** What this browser keeps between visits. */
export const useDevice = create<Device>()(
  persist((): Device => ({ tables: [], chime: false, showMap: true }), { name: "scarlet-table" }),
);

// Without this, a tab would write back its old list and lose the seat that another tab has just taken.
if (typeof window !== "undefined") window.addEventListener("storage", () => useDevice.persist.rehydrate());

const others = (key: string) => useDevice.getState().tables.filter((known) => known.key !== key);

export function rememberTable(known: Omit<KnownTable, "visited">): void {
  useDevice.setState({ tables: [{ ...known, visited: Date.now() }, ...others(known.key)] });
}

export function forgetTable(key: string): void {
  useDevice.setState({ tables: others(key) });
}
