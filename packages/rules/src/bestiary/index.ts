// An entry of its own, so that a table's page fetches none of this until the bestiary is opened.
export { inflict } from "../content/shorthand.ts";
export { CLASSICS } from "./classics.ts";
export { bytesOnWire, overstock } from "./keeping.ts";
export * from "./specials.ts";
