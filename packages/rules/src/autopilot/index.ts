export { temperamentOf } from "./outlook.ts";
export { AUTOPILOT, pilot } from "./pilot.ts";
