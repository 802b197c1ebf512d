// An entry of its own, since it brings the classic monsters with it.
export { ARMOUR_SCALES, type ArmourScale } from "./armour.ts";
export * from "./read.ts";
export * from "./wording.ts";
