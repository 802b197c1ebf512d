import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes, timingSafeEqual } from "node:crypto";
import { Role, type TableKeys } from "@scarlet/events";

type Keys = TableKeys["keys"];

/** What the store keeps of a table's keys. It opens nothing by itself. */
export interface KeyRecord {
  hashes: Record<Role, string>;
  /** The invite keys, encrypted under the DM's so that the DM can show them again. */
  invites: { nonce: string; sealed: string; tag: string };
}

/** 192 random bits cannot be guessed, so a fast hash is enough to store one. */
export const newSecret = (): string => randomBytes(24).toString("base64url");

export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("base64url");

export const sameHash = (a: string, b: string): boolean => timingSafeEqual(Buffer.from(a), Buffer.from(b));

const inviteCipherKey = (dmKey: string): Buffer => Buffer.from(hkdfSync("sha256", dmKey, "", "invite keys", 32));

export function cutKeys(): { keys: Keys; record: KeyRecord } {
  const [dm, player, spectator] = [newSecret(), newSecret(), newSecret()];
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", inviteCipherKey(dm), nonce);
  const sealed = Buffer.concat([cipher.update(JSON.stringify({ player, spectator })), cipher.final()]);
  const invites = {
    nonce: nonce.toString("base64"),
    sealed: sealed.toString("base64"),
    tag: cipher.getAuthTag().toString("base64"),
  };
  const hashes = { dm: hashOf(dm), player: hashOf(player), spectator: hashOf(spectator) };
  return { keys: { dm, player, spectator }, record: { hashes, invites } };
}

export function roleOf(record: KeyRecord, key: string): Role | undefined {
  const hash = hashOf(key);
  return Role.options.filter((role) => sameHash(record.hashes[role], hash))[0];
}

export function unsealKeys({ invites }: KeyRecord, dm: string): Keys {
  const decipher = createDecipheriv("aes-256-gcm", inviteCipherKey(dm), Buffer.from(invites.nonce, "base64"));
  decipher.setAuthTag(Buffer.from(invites.tag, "base64"));
  const opened = Buffer.concat([decipher.update(invites.sealed, "base64"), decipher.final()]);
  return { dm, ...JSON.parse(opened.toString()) };
}
