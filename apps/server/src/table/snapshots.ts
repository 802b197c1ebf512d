import { deflateSync, inflateSync } from "node:zlib";
import type { Beast, State } from "@scarlet/events";
import type { Entry, Head } from "../stores/store.ts";

/** A snapshot's body. With `bestiaryIn`, its bestiary is left out, and is that of an earlier snapshot. */
type Stored = State & { bestiaryIn?: Head };

// Uncompressed, a campaign's snapshots came to more than twice its log.
const squeeze = (stored: Stored): string => deflateSync(JSON.stringify(stored), { level: 1 }).toString("base64");
const expand = (body: string): Stored => JSON.parse(inflateSync(Buffer.from(body, "base64")).toString());

const withBestiary = ({ game, table }: State, bestiary: Beast[]): State => ({ game: { ...game, bestiary }, table });

/** A bestiary can run to megabytes and seldom changes, so one snapshot holds it and later ones point there. */
export class Snapshots {
  private held?: Head & { bestiary: Beast[] };

  /** `snapshotAt` gives the stored snapshot at or before a commit. */
  constructor(private readonly snapshotAt: (seq: number) => Promise<Entry | undefined>) {}

  write({ seq, id }: Head, state: State): string {
    const { held } = this;
    const { bestiary } = state.game;
    if (held?.bestiary === bestiary && held.seq < seq)
      return squeeze({ ...withBestiary(state, []), bestiaryIn: { seq: held.seq, id: held.id } });
    if (bestiary.length > 0) this.held = { seq, id, bestiary };
    return squeeze(state);
  }

  /** Throws if the snapshot is damaged, or the one that it points to is lost. */
  async read({ seq, id, body }: Entry): Promise<State> {
    const stored = expand(body);
    const holder = stored.bestiaryIn ?? { seq, id };
    if (this.held?.id === holder.id) return withBestiary(stored, this.held.bestiary);
    if (!stored.bestiaryIn) {
      if (stored.game.bestiary.length > 0) this.held = { seq, id, bestiary: stored.game.bestiary };
      return stored;
    }
    const earlier = await this.snapshotAt(holder.seq);
    if (earlier?.id !== holder.id) throw new Error("The snapshot that holds the bestiary is lost.");
    return withBestiary(stored, (await this.read(earlier)).game.bestiary);
  }
}
