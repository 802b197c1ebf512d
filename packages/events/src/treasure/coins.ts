import { z } from "zod";
import { Count, Formula } from "../fields.ts";

/** The four grades of copper, from the least prized to the most. */
export const Copper = z.enum(["shiny", "red", "dark", "aqua"]);
export type Copper = z.infer<typeof Copper>;

export const Metal = z.enum(["royals", "chroma", ...Copper.options]);
export type Metal = z.infer<typeof Metal>;

const Percent = z.int().min(0).max(100);

/** One line of what a monster carries, such as `{ coin: "shiny", dice: "1d4+8", redChance: 30 }`. */
export const HoardLine = z.strictObject({
  coin: z.enum([...Metal.options, "gems"]),
  dice: Formula,
  /** That the line is there at all. It always is if this is absent. */
  chance: Percent.optional(),
  /** That this copper has tarnished to red. */
  redChance: Percent.optional(),
  /** Royals for each gem. */
  worth: Count.min(1).optional(),
});
export type HoardLine = z.infer<typeof HoardLine>;
