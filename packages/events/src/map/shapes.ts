import { z } from "zod";
import { LIMITS } from "../limits.ts";

/** Sizes past which a map command is refused. */
export const MAP_LIMITS = {
  scenes: 200,
  walls: 20_000,
  /** All of a scene's walls and doors laid end to end, in squares. */
  wallLength: 100_000,
  wallsInSquare: 1000,
  doors: 2000,
  sketches: 500,
  notes: 500,
  handouts: 500,
  /** In one sketch or run of walls. */
  points: 1000,
  /** Of one sketch, in squares. */
  sketchLength: 1000,
  /** Squares in one stroke of a brush, or in a dragged path. */
  squares: 10_000,
  handoutText: 20_000,
} as const;

/** In squares from the top left corner, so the middle of square (3, 4) is (3.5, 4.5). Kept to hundredths. */
const Along = z.number().min(0).max(LIMITS.squares);

export const Point = z.strictObject({ x: Along, y: Along });
export type Point = z.infer<typeof Point>;

/** x1, y1, x2, y2. */
export const Line = z.tuple([Along, Along, Along, Along]);
export type Line = z.infer<typeof Line>;

export const compareLines = (a: Line, b: Line): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];

/** What a sorted list of lines has beyond another. A line that is there twice counts twice. */
export function linesWithout(lines: readonly Line[], others: readonly Line[]): Line[] {
  let next = 0;
  return lines.filter((line) => {
    for (let other = others[next]; other; other = others[next]) {
      const order = compareLines(other, line);
      if (order > 0) break;
      next++;
      if (order === 0) return false;
    }
    return true;
  });
}

export const PictureHash = z.string().regex(/^[0-9a-f]{16,64}$/, "must be a picture's content hash");

const Pixels = z.int().min(1).max(1_000_000);
const Offset = z.number().min(-1_000_000).max(1_000_000);

export const Picture = z.strictObject({ hash: PictureHash, width: Pixels, height: Pixels });
export type Picture = z.infer<typeof Picture>;

/** The grid's top left corner lies at pixel (`offsetX`, `offsetY`). */
export const FittedPicture = z.strictObject({
  ...Picture.shape,
  pixelsPerSquare: z.number().min(1).max(100_000),
  offsetX: Offset,
  offsetY: Offset,
});
export type FittedPicture = z.infer<typeof FittedPicture>;
