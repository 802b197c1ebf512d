import { randomUUID } from "node:crypto";
import { type AnyEvent, byId, fold, LIMITS, type Role, type State, type Viewer } from "@scarlet/events";
import type { LiveTable, Proposal } from "../table/live-table.ts";
import { refusal } from "../table/refusals.ts";
import { Denied } from "./gate.ts";
import { hashOf, newSecret } from "./keys.ts";

export interface Visitor {
  viewer: Viewer;
  seatToken?: string;
}

/** A seat's public id is the hash of its secret token, so the token is stored nowhere. */
const seatIdOf = (token: string): string => hashOf(token).slice(0, 16);

/** Who holds a key of this role and, perhaps, a seat's token. A token counts only with its own role's key. */
export function viewerOf(state: State, role: Role, seatToken?: string): Viewer {
  const seat = seatToken ? byId(state.table.seats, seatIdOf(seatToken)) : undefined;
  // A solo table has no key that sees its secrets.
  const sight = role === "dm" && state.game.settings.solo ? "player" : role;
  return seat?.role === role ? { powers: role, sight, seat: seat.id } : { powers: role, sight };
}

/** A second Ann becomes "Ann 2", so that nobody can pass for someone else. */
function freeName({ table }: State, wanted: string): string {
  const taken = new Set(table.seats.map(({ name }) => name.toLowerCase()));
  let name = wanted;
  for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${wanted.slice(0, LIMITS.name - 4)} ${n}`;
  return name;
}

function proposeSeat(state: State, id: string, role: Role, name: string): Proposal {
  // Counted by role, so that a leaked player link cannot shut the DM out.
  if (state.table.seats.filter((seat) => seat.role === role).length >= LIMITS.seats) {
    return refusal("limit", `All ${LIMITS.seats} seats for this link are taken. Rejoin from a browser that has one.`);
  }
  const events: AnyEvent[] = [{ type: "seated", seat: { id, name: freeName(state, name), role, claims: [] } }];
  return { ok: true, by: id, events, state: fold(state, events) };
}

/** Gives back the seat that a token holds, or else a new one. Spectators have none. */
export async function takeSeat(table: LiveTable, role: Role, name?: string, heldToken?: string): Promise<Visitor> {
  const viewer = viewerOf(table.now.state, role, heldToken);
  if (role === "spectator") return { viewer };
  if (viewer.seat) return { viewer, seatToken: heldToken };

  const seatToken = newSecret();
  const seat = seatIdOf(seatToken);
  const wanted = name ?? (viewer.sight === "dm" ? "DM" : "Player");
  const ack = await table.submit(randomUUID(), ({ state }) => proposeSeat(state, seat, role, wanted));
  if (ack.ok) return { viewer: { ...viewer, seat }, seatToken };
  throw ack.code === "unavailable" ? new Error(ack.message) : new Denied(403, ack.message);
}
