import type { Ack, Command, Viewer } from "@scarlet/events";

/** One command id, and the last answer to each sending of it. */
export interface Order {
  id: string;
  seat: string;
  command: Command;
  answers: Ack[];
}

/** Something that a viewer was sent, in checksums: a commit, or else a whole view, and perhaps the state that it left. */
export interface Sighting {
  seq: number;
  commit?: number;
  state?: number;
}

export interface Witness {
  name: string;
  viewer: Viewer;
  sightings: Sighting[];
}

/** All that is known of one table after a run. */
export interface Evidence {
  /** The DM's log, as each node served it. */
  logs: string[];
  orders: Order[];
  witnesses: Witness[];
}
