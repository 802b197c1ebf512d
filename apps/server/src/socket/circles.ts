import type { Presence, Viewer } from "@scarlet/events";
import type { Guest } from "./guest.ts";

/** Sockets that see the same thing, so it is redacted and encoded once for them all. */
interface Circle {
  viewer: Viewer;
  guests: Set<Guest>;
}

/** One table's sockets on this server, grouped by what they may see. */
export class Circles {
  readonly byRole = new Map<string, Circle>();
  /** A seat's devices. Each role's seatless sockets count as one more seat. */
  readonly bySeat = new Map<string, Circle>();

  add(guest: Guest): void {
    for (const [circles, name, viewer] of this.placesOf(guest)) {
      const circle = circles.get(name) ?? { viewer, guests: new Set() };
      circles.set(name, circle);
      circle.guests.add(guest);
    }
  }

  delete(guest: Guest): void {
    for (const [circles, name] of this.placesOf(guest)) {
      const guests = circles.get(name)?.guests;
      guests?.delete(guest);
      if (guests?.size === 0) circles.delete(name);
    }
  }

  everyone(): Guest[] {
    return [...this.byRole.values()].flatMap(({ guests }) => [...guests]);
  }

  spectators(): number {
    return [...this.byRole.values()].find(({ viewer }) => viewer.powers === "spectator")?.guests.size ?? 0;
  }

  present(): Presence {
    return {
      seats: [...this.bySeat.values()].flatMap(({ viewer }) => viewer.seat ?? []),
      spectators: this.spectators(),
    };
  }

  private placesOf({ viewer }: Guest): [Map<string, Circle>, string, Viewer][] {
    const role = `${viewer.powers} ${viewer.sight}`;
    return [
      [this.byRole, role, { powers: viewer.powers, sight: viewer.sight }],
      [this.bySeat, viewer.seat ?? role, viewer],
    ];
  }
}
