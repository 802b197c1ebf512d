import type { Autopilot } from "./orders.ts";

/** Stands where a seat's id would in the commits that the autopilot sends. */
export const AUTOPILOT_SEAT = "autopilot";

export const AUTOPILOT_OFF: Autopilot = { foes: false, allies: [], round: null, turn: null, halted: false };

/** Drops what was asked for once, and holds the standing orders until someone asks again. */
export const halt = (autopilot: Autopilot): Autopilot => ({
  ...autopilot,
  round: null,
  turn: null,
  halted: autopilot.foes || autopilot.allies.length > 0,
});
