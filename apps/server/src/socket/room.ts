import { type Gesture, isGameCommit, rewindOf, type SeenCommit, type State, type Viewer } from "@scarlet/events";
import { isPersonal, redactGesture, viewOf } from "@scarlet/rules";
import { Allowance } from "../access/allowance.ts";
import { Driver } from "../autopilot/driver.ts";
import type { Hall } from "../table/hall.ts";
import { seenBy } from "../table/history.ts";
import type { Audience, LiveTable, Step } from "../table/live-table.ts";
import { Gallery } from "../watching/gallery.ts";
import { mayMake, putsAway } from "./gestures.ts";
import { type Guest, hangUp } from "./guest.ts";
import { type Parcel, pack } from "./parcel.ts";

/** Sockets that see the same thing, so it is redacted and encoded once for them all. */
interface Circle {
  viewer: Viewer;
  guests: Set<Guest>;
}

const viewFor = ({ viewer, seatToken }: Guest, seq: number, state: State): Parcel =>
  pack("view", { seq, state: viewOf(state, viewer), viewer, seatToken });

const sameEvents = ({ events: a }: SeenCommit, { events: b }: SeenCommit): boolean =>
  a.length === b.length && a.every((event, index) => event === b[index]);

/** One table's sockets on this server. It exists while there is at least one. */
export class Room implements Audience {
  private readonly byRole = new Map<string, Circle>();
  /** A seat's devices. Each role's seatless sockets count as one more seat. */
  private readonly bySeat = new Map<string, Circle>();
  private readonly allowances = new Map<string, { commands: Allowance; gestures: Allowance }>();
  private presenceTimer?: NodeJS.Timeout;
  private readonly autopilot: Driver;
  readonly gallery: Gallery;

  constructor(
    private readonly table: LiveTable,
    private readonly hall: Hall,
  ) {
    this.gallery = new Gallery(table, hall);
    this.autopilot = new Driver(table, hall.limits.autopilotMs);
  }

  enter(guest: Guest): void {
    for (const [circles, name, viewer] of this.placesOf(guest)) {
      const circle = circles.get(name) ?? { viewer, guests: new Set() };
      circles.set(name, circle);
      circle.guests.add(guest);
    }
    const { head, state } = this.table.now;
    if (!this.gallery.holdsBack(guest.viewer)) guest.send(viewFor(guest, head.seq, state));
    this.gallery.enter(guest);
    this.autopilot.start();
    this.announcePresence();
  }

  leave(guest: Guest): void {
    for (const [circles, name] of this.placesOf(guest)) {
      const guests = circles.get(name)?.guests;
      guests?.delete(guest);
      if (guests?.size === 0) circles.delete(name);
    }
    this.gallery.leave(guest);
    if (this.byRole.size > 0) this.announcePresence();
    else {
      this.table.audience = undefined;
      this.autopilot.stop();
    }
  }

  /** A seat's devices share its allowances. */
  allowancesOf(seat: string): { commands: Allowance; gestures: Allowance } {
    const allowances = this.allowances.get(seat) ?? {
      commands: new Allowance(this.hall.limits.commandsPerSecond),
      gestures: new Allowance(this.hall.limits.gesturesPerSecond),
    };
    this.allowances.set(seat, allowances);
    return allowances;
  }

  show(step: Step, undone: boolean): void {
    const { commit } = step;
    let last: { seen: SeenCommit; parcel: Parcel } | undefined;
    for (const { viewer, guests } of (isPersonal(commit.events) ? this.bySeat : this.byRole).values()) {
      if (this.gallery.holdsBack(viewer) || (undone && viewer.sight !== "dm" && isGameCommit(commit))) continue;
      const seen = seenBy(viewer, step);
      if (!seen) continue;
      // Most commits hold no secret, and then one encoding serves every role.
      if (!last || !sameEvents(last.seen, seen)) last = { seen, parcel: pack("commit", seen) };
      for (const guest of guests) {
        if (commit.by && guest.viewer.seat === commit.by) guest.gather();
        guest.send(last.parcel);
      }
    }
    if (rewindOf(commit)) this.sendViews(commit.seq, step.after, undone);
    this.gallery.heed(step, undone);
    this.autopilot.heed(step);
  }

  resync(): void {
    this.sendViews(this.table.now.head.seq, this.table.now.state, false);
    this.gallery.resync();
    this.autopilot.start();
  }

  dismiss(): void {
    for (const guest of this.everyone()) hangUp(guest.caller);
  }

  relay(from: Guest, seat: string, gesture: Gesture): void {
    const { state } = this.table.now;
    if (!mayMake(state, from.viewer, gesture)) return;
    for (const { viewer, guests } of this.byRole.values()) {
      const seen = redactGesture(gesture, state.game, from.viewer, viewer);
      if (!seen) continue;
      if (this.gallery.holdsBack(viewer)) {
        this.gallery.hold(seen, seat);
        continue;
      }
      const parcel = pack("gesture", seen, seat);
      for (const guest of guests) {
        if (guest === from) continue;
        if (putsAway(seen)) guest.send(parcel);
        else guest.sendUnlessBehind(parcel);
      }
    }
  }

  private everyone(): Guest[] {
    return [...this.byRole.values()].flatMap(({ guests }) => [...guests]);
  }

  private placesOf({ viewer }: Guest): [Map<string, Circle>, string, Viewer][] {
    const role = `${viewer.powers} ${viewer.sight}`;
    return [
      [this.byRole, role, { powers: viewer.powers, sight: viewer.sight }],
      [this.bySeat, viewer.seat ?? role, viewer],
    ];
  }

  private sendViews(seq: number, state: State, dmOnly: boolean): void {
    for (const { viewer, guests } of this.bySeat.values()) {
      if (this.gallery.holdsBack(viewer) || (dmOnly && viewer.sight !== "dm")) continue;
      let parcel: Parcel | undefined;
      for (const guest of guests) {
        parcel ??= viewFor(guest, seq, state);
        guest.send(parcel);
      }
    }
  }

  private spectators(): number {
    return [...this.byRole.values()].find(({ viewer }) => viewer.powers === "spectator")?.guests.size ?? 0;
  }

  /** Waits longer the bigger the crowd, so that a crowd arriving costs about the same for each of them. */
  private announcePresence(): void {
    const announce = () => {
      this.presenceTimer = undefined;
      const seats = [...this.bySeat.values()].flatMap(({ viewer }) => viewer.seat ?? []);
      const parcel = pack("presence", { seats, spectators: this.spectators() });
      for (const guest of this.everyone()) guest.send(parcel);
    };
    this.presenceTimer ??= setTimeout(announce, 50 + 2 * this.spectators()).unref();
  }
}
