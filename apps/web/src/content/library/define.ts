import type { Power } from "@scarlet/events";
import { session } from "../../table/session.ts";

/** Writes entries into the table's library, all or none, and throws the refusal for the form to show. */
export async function define(powers: Power[]): Promise<void> {
  const ack = await session().connection.send({ type: "defineContent", powers });
  if (!ack.ok) throw new Error(ack.message);
}
