import type { GameEvent } from "@scarlet/events";
import type { Stage } from "../play/stage.ts";

/** `lookAround` needs the events so far, since squares seen along a path count. */
export interface WatchedStage extends Stage {
  readonly events: readonly GameEvent[];
}

/** A player opens a door through a creature that they control. */
export interface ActorStage extends Stage {
  controls(creature: string): boolean;
}
