import { z } from "zod";
import { Id, Name } from "./fields.ts";
import { LIMITS } from "./limits.ts";

const Span = z.int().min(1).max(LIMITS.squares);

export const Scene = z.strictObject({ id: Id, name: Name, columns: Span, rows: Span });
export type Scene = z.infer<typeof Scene>;
