import { type Gesture, isGameCommit, rewindOf, type State, type View, type Viewer } from "@scarlet/events";
import { isPersonal, redactGesture, viewOf } from "@scarlet/rules";
import { Allowance } from "../access/allowance.ts";
import type { Limits } from "../access/limits.ts";
import { seenBy } from "../table/history.ts";
import type { Audience, LiveTable, Step } from "../table/live-table.ts";
import { mayMake, putsAway } from "./gestures.ts";
import { type Guest, hangUp, type Sockets } from "./guest.ts";

/** Sockets that see the same thing, so it is redacted and encoded once for them all. */
interface Circle {
  name: string;
  viewer: Viewer;
  guests: Set<Guest>;
}

/** One table's sockets on this server. It exists while there is at least one. */
export class Room implements Audience {
  private readonly bySight = new Map<string, Circle>();
  /** A seat's devices. Each role's seatless sockets count as one more seat. */
  private readonly bySeat = new Map<string, Circle>();
  private readonly allowances = new Map<string, { commands: Allowance; gestures: Allowance }>();
  private presenceTimer?: NodeJS.Timeout;

  constructor(
    private readonly io: Sockets,
    private readonly table: LiveTable,
    private readonly limits: Limits,
  ) {}

  enter(guest: Guest): void {
    for (const [circles, name, viewer] of this.placesOf(guest)) {
      const circle = circles.get(name) ?? { name, viewer, guests: new Set() };
      circles.set(name, circle);
      circle.guests.add(guest);
      void guest.join(name);
    }
    const { head, state } = this.table.now;
    guest.emit("view", viewFor(guest, head.seq, state));
    this.announcePresence();
  }

  leave(guest: Guest): void {
    for (const [circles, name] of this.placesOf(guest)) {
      const guests = circles.get(name)?.guests;
      guests?.delete(guest);
      if (guests?.size === 0) circles.delete(name);
    }
    if (this.bySight.size > 0) this.announcePresence();
    else this.table.audience = undefined;
  }

  /** A seat's devices share its allowances, and reconnecting does not refill them. */
  allowancesOf(seat: string): { commands: Allowance; gestures: Allowance } {
    const allowances = this.allowances.get(seat) ?? {
      commands: new Allowance(this.limits.commandsPerSecond),
      gestures: new Allowance(this.limits.gesturesPerSecond),
    };
    this.allowances.set(seat, allowances);
    return allowances;
  }

  show(step: Step, undone: boolean): void {
    const { commit, after } = step;
    const isRewind = rewindOf(commit) !== undefined;
    const circles = isPersonal(commit.events) ? this.bySeat : this.bySight;
    for (const { name, viewer } of circles.values()) {
      const seen = undone && viewer.sight !== "dm" && isGameCommit(commit) ? undefined : seenBy(viewer, step);
      if (seen) this.io.to(name).emit("commit", seen);
    }
    if (isRewind) this.sendViews(commit.seq, after, undone);
  }

  resync(): void {
    this.sendViews(this.table.now.head.seq, this.table.now.state, false);
  }

  dismiss(): void {
    for (const { guests } of [...this.bySight.values()]) for (const guest of [...guests]) hangUp(guest);
  }

  relay(from: Guest, seat: string, gesture: Gesture): void {
    const { state } = this.table.now;
    const sender = from.data.viewer;
    if (!mayMake(state, sender, gesture)) return;
    for (const { name, viewer } of this.bySight.values()) {
      const seen = redactGesture(gesture, state.game, sender, viewer);
      if (seen) (putsAway(seen) ? from.to(name) : from.to(name).volatile).emit("gesture", seen, seat);
    }
  }

  private placesOf({ data: { viewer } }: Guest): [Map<string, Circle>, string, Viewer][] {
    const role = `${this.table.id}/${viewer.powers}/${viewer.sight}`;
    return [
      [this.bySight, role, { powers: viewer.powers, sight: viewer.sight }],
      [this.bySeat, `${role}/${viewer.seat ?? ""}`, viewer],
    ];
  }

  private sendViews(seq: number, state: State, dmOnly: boolean): void {
    for (const { name, viewer, guests } of this.bySeat.values()) {
      const [guest] = guests;
      if (guest && (!dmOnly || viewer.sight === "dm")) this.io.to(name).emit("view", viewFor(guest, seq, state));
    }
  }

  /** Waits longer the bigger the crowd, so that a crowd arriving costs about the same for each of them. */
  private announcePresence(): void {
    const crowd = () =>
      [...this.bySight.values()].find(({ viewer }) => viewer.powers === "spectator")?.guests.size ?? 0;
    this.presenceTimer ??= setTimeout(
      () => {
        this.presenceTimer = undefined;
        // An empty list of rooms would mean every socket on the server.
        if (this.bySight.size === 0) return;
        const seats = [...this.bySeat.values()].flatMap(({ viewer }) => viewer.seat ?? []);
        this.io.to([...this.bySight.keys()]).emit("presence", { seats, spectators: crowd() });
      },
      50 + 2 * crowd(),
    ).unref();
  }
}

function viewFor({ data: { viewer, seatToken } }: Guest, seq: number, state: State): View {
  return { seq, state: viewOf(state, viewer), viewer, seatToken };
}
