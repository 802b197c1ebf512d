import type { Sheet } from "@scarlet/events";
import { classesOf, titleOf } from "@scarlet/rules";

/** "Halfling Thief 4" */
export const callingOf = (sheet: Sheet): string => `${titleOf(sheet.race)} ${classesOf(sheet)}`;
