import type { Stage } from "../play/stage.ts";

/** A player opens a door through a creature that they control. */
export interface ActorStage extends Stage {
  controls(creature: string): boolean;
}
