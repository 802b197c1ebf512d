import { byId, copyWith, EMPTY_STATE, type Table, type Viewer } from "@scarlet/events";
import { Denied, REPLACED } from "./gate.ts";

const DELETED = "The host has deleted this table.";
export const REMOVED = "The DM has removed you from this table.";
const LOCKED = "The DM has locked this table, so nobody new can join. Ask them to unlock it.";

/**
 * Leave to be at a table, which lasts until the log says otherwise. It is checked against the very state that is
 * about to be shown or changed, so a server that lags gives away nothing from after the withdrawal.
 */
export class Pass {
  private goodAt?: Table;

  /** `reissues` is how often the link had been replaced when its key was last found to work. */
  constructor(
    readonly viewer: Viewer,
    private readonly reissues: number,
  ) {}

  /** Why it no longer counts, if it does not. */
  bar(table: Table): Denied | undefined {
    if (table === this.goodAt) return undefined;
    const denied = this.check(table);
    if (!denied) this.goodAt = table;
    return denied;
  }

  demand(table: Table): void {
    const denied = this.bar(table);
    if (denied) throw denied;
  }

  seatedAt(seat: string): Pass {
    return new Pass(copyWith(this.viewer, { seat }), this.reissues);
  }

  private check(table: Table): Denied | undefined {
    const { powers, seat } = this.viewer;
    // A table is founded with commits, so only a deleted one has none.
    if (table === EMPTY_STATE.table) return new Denied(404, DELETED);
    if (seat && !byId(table.seats, seat)) {
      // A failover can lose a seat that nobody removed. Its holder is seated anew on reconnecting.
      return byId(table.departed, seat) ? new Denied(403, REMOVED) : new SeatLost();
    }
    if (seat && powers === "player") return undefined;
    if (table.reissues[powers] > this.reissues) return new Denied(401, REPLACED);
    return powers === "player" && table.locked ? new Denied(403, LOCKED) : undefined;
  }
}

export class SeatLost extends Denied {
  constructor() {
    super(409, "The server lost your seat. Reconnect for a new one.");
  }
}
