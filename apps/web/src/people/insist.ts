import type { Command } from "@scarlet/events";
import { session } from "../table/session.ts";

/** Sends a command for a form that shows its own problem, and rejects with the refusal's words. */
export async function insist(command: Command): Promise<void> {
  const ack = await session().connection.send(command);
  if (!ack.ok) throw new Error(ack.message);
}
