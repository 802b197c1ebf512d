import { z } from "zod";
import { Id, listOf, Square, typed } from "./fields.ts";

/** Shown to the others at once and never logged. */
export const Gesture = z.discriminatedUnion("type", [
  typed("ping", { scene: Id, at: Square }),
  /** An empty path ends the drag. */
  typed("drag", { scene: Id, creature: Id, path: listOf(Square) }),
]);
export type Gesture = z.infer<typeof Gesture>;
