export { temperamentOf } from "./outlook.ts";
export { AUTOPILOT, isAutopilotsMove, pilot } from "./pilot.ts";
