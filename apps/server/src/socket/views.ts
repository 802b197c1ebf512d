import type { State, View, Viewer } from "@scarlet/events";
import { viewOf } from "@scarlet/rules";
import { type Parcel, packJson } from "./parcel.ts";

/** One state on its way to a room. It can run to megabytes, so it is redacted and encoded once for each sight. */
export class Views {
  private readonly states: Partial<Record<Viewer["sight"], string>> = {};

  constructor(
    private readonly seq: number,
    private readonly state: State,
  ) {}

  parcelFor({ viewer, seatToken }: Pick<View, "viewer" | "seatToken">): Parcel {
    this.states[viewer.sight] ??= JSON.stringify(viewOf(this.state, viewer));
    const own = JSON.stringify({ seq: this.seq, viewer, seatToken }).slice(0, -1);
    return packJson("view", `${own},"state":${this.states[viewer.sight]}}`);
  }
}
