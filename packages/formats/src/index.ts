export * from "./maps/picture-file.ts";
export * from "./maps/tiles.ts";
export * from "./maps/universal-vtt.ts";
