export * from "./backup.ts";
export * from "./layout.ts";
export * from "./read-export.ts";
export * from "./write-export.ts";
