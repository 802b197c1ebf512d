import { z } from "zod";
import { GameCommand } from "./game-commands.ts";
import { MapCommand } from "./scene.ts";
import { TableCommand } from "./table-commands.ts";

export const Command = z.discriminatedUnion("type", [
  ...TableCommand.options,
  ...GameCommand.options,
  ...MapCommand.options,
]);
export type Command = z.infer<typeof Command>;
export type CommandOf<T extends Command["type"]> = Extract<Command, { type: T }>;
