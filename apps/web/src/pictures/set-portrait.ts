import { portraitToken } from "@scarlet/events";
import { carryOut } from "../table/send.ts";
import { startUpload } from "./uploads.ts";

export async function setToken(creatures: string[], token: string): Promise<void> {
  for (const creature of creatures) await carryOut({ type: "editCreature", creature, changes: { token } });
}

export const setPortrait = (creatures: string[], file: File): void =>
  startUpload(file, async (send) => setToken(creatures, portraitToken((await send(file)).hash)));
