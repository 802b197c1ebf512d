export * from "./map/features.ts";
export * from "./map/map-commands.ts";
export * from "./map/region.ts";
export * from "./map/scene.ts";
export * from "./map/shapes.ts";
