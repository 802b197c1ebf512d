export { temperamentOf } from "./outlook.ts";
export { AUTOPILOT, pilot } from "./pilot.ts";
export { isSwitchedOn } from "./switch.ts";
