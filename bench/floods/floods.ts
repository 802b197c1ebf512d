import type { TableKeys } from "@scarlet/events";

export const FLOOD_NAMES = [
  "nothing",
  "commands",
  "gestures",
  "junk",
  "4 MB messages",
  "largest messages",
  "reconnects",
  "whole logs",
  "searches",
  "past states",
  "stopped readers",
] as const;

export type Flood = (typeof FLOOD_NAMES)[number];

/** A table on the bench's own server, on loopback. */
export interface Target {
  port: number;
  table: string;
  keys: TableKeys["keys"];
  seq: number;
}
