import type { Game, Sheet } from "@scarlet/events";
import { powerOf } from "../effects/powers.ts";
import { titleOf } from "../wording.ts";

export const classesOf = ({ classes }: Sheet): string =>
  classes.map((each) => `${titleOf(each.class)} ${each.level}`).join(" / ");

/** "Halfling Thief 4" */
export const callingOf = (game: Game, sheet: Sheet): string =>
  `${powerOf(game, sheet.race)?.name ?? titleOf(sheet.race)} ${classesOf(sheet)}`;
