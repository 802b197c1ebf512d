import type { Sheet } from "@scarlet/events";
import { titleOf } from "@scarlet/rules";

/** "Halfling Thief 4" */
export const callingOf = ({ race, classes }: Sheet): string =>
  `${titleOf(race)} ${classes.map((it) => `${titleOf(it.class)} ${it.level}`).join(" / ")}`;
