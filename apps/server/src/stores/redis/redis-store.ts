import { randomBytes } from "node:crypto";
import type { WholeStore } from "../whole-store.ts";
import type { RedisAddress } from "./layout.ts";
import { connectReader } from "./reader.ts";
import { connectWriter } from "./writer.ts";

export interface RedisStore extends WholeStore {
  info(): Promise<string>;
  setting(name: string): Promise<string | undefined>;
}

/** Resolves once Redis has loaded its data, and rejects if it cannot be reached. Later outages are waited out. */
export async function openRedisStore(address: RedisAddress): Promise<RedisStore> {
  // Each doorbell names its sender, so that a server isn't woken by its own appends.
  const sender = randomBytes(6).toString("base64url");
  const writer = await connectWriter(address, sender);
  const reader = await connectReader(address, sender).catch(async (error) => {
    await writer.close();
    throw error;
  });
  return {
    ...writer,
    ...reader,
    async close() {
      reader.close();
      await writer.close();
    },
  };
}
