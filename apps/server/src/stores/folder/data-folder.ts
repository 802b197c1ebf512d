import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { access, constants, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { z } from "zod";
import { codeOf } from "../../running/failure.ts";

const StoreKind = z.enum(["private-redis", "embedded", "redis-url"]);
export type StoreKind = z.infer<typeof StoreKind>;

export const storeNoteIn = (dataDir: string) => join(dataDir, "store");

export async function ensureDataFolder(dataDir: string) {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw new Error(`Cannot write to ${dataDir} (${codeOf(error)}). Set DATA_DIR to a folder that you may write to.`);
  }
}

/** Runs a brief step that no other server on this folder runs at the same time. */
export async function aloneIn<T>(dataDir: string, step: () => Promise<T>): Promise<T> {
  const retries = { retries: 400, factor: 1, minTimeout: 50 };
  const unlock = await lock(dataDir, { lockfilePath: join(dataDir, "starting"), retries });
  return step().finally(unlock);
}

const readNote = async (file: string) => (existsSync(file) ? (await readFile(file, "utf8")).trim() : "");

/** Only its owner can read the file, and a crash leaves all of it or none. */
async function writeNote(file: string, text: string) {
  const draft = `${file}.${randomBytes(4).toString("hex")}`;
  await writeFile(draft, `${text}\n`, { mode: 0o600, flush: true });
  await rename(draft, file);
}

/** Where this folder's tables are kept. A new folder has no answer yet. */
export async function rememberedStore(dataDir: string): Promise<StoreKind | undefined> {
  const note = await readNote(storeNoteIn(dataDir));
  const { data, error } = StoreKind.optional().safeParse(note || undefined);
  if (error) throw new Error(`${storeNoteIn(dataDir)} must hold one of: ${StoreKind.options.join(", ")}.`);
  return data;
}

export const rememberStore = (dataDir: string, kind: StoreKind) => writeNote(storeNoteIn(dataDir), kind);

/** The key that may create tables, generated on first use. Servers that share the folder get the same one. */
export function hostKeyIn(dataDir: string) {
  const file = join(dataDir, "host-key");
  return aloneIn(dataDir, async () => {
    if (!(await readNote(file))) await writeNote(file, randomBytes(24).toString("base64url"));
    return readNote(file);
  });
}
