import { mkdir, mkdtemp, open, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Id, type Picture, PictureHash } from "@scarlet/events";
import type { PictureKind } from "@scarlet/formats";
import { lock } from "proper-lockfile";
import { codeOf } from "../running/failure.ts";

export interface StoredPicture extends Picture {
  kind: PictureKind;
  /** On disk, tiles included. */
  bytes: number;
}

export const ORIGINAL = "original";
const LABEL = "picture.json";
const ABANDONED_MS = 24 * 60 * 60 * 1000;

/** Waits out a dead server's lock, which goes stale in 10 seconds. One that was lost costs at most a picture over quota. */
const LOCKING = { retries: { retries: 300, minTimeout: 10, maxTimeout: 100 }, onCompromised() {} };

const ifAbsent =
  <T>(instead: T) =>
  (error: unknown) => {
    if (codeOf(error) === "ENOENT") return instead;
    throw error;
  };

async function flush(file: string): Promise<number> {
  const handle = await open(file, "r+");
  try {
    await handle.sync();
    return (await handle.stat()).size;
  } finally {
    await handle.close();
  }
}

/**
 * `pictures/TABLE/HASH/` in the data folder. Each is built aside, renamed into place whole and never changed,
 * so servers can read a shared folder without locks.
 */
export class Shelf {
  private readonly root: string;

  constructor(dataDir: string) {
    this.root = join(dataDir, "pictures");
  }

  folderOf(table: string, hash: string): string {
    return join(this.root, Id.parse(table), PictureHash.parse(hash));
  }

  originalOf(table: string, hash: string): string {
    return join(this.folderOf(table, hash), ORIGINAL);
  }

  async find(table: string, hash: string): Promise<StoredPicture | undefined> {
    const label = await readFile(join(this.folderOf(table, hash), LABEL), "utf8").catch(ifAbsent(undefined));
    return label ? JSON.parse(label) : undefined;
  }

  async list(table: string): Promise<StoredPicture[]> {
    const pictures: StoredPicture[] = [];
    for (const name of await readdir(join(this.root, Id.parse(table))).catch(ifAbsent([]))) {
      const picture = PictureHash.safeParse(name).success && (await this.find(table, name));
      if (picture) pictures.push(picture);
    }
    return pictures;
  }

  /** Lends a new folder, and removes whatever is left of it. Those that a killed server left go too. */
  async withDraft<T>(work: (draft: string) => Promise<T>): Promise<T> {
    const drafts = join(this.root, ".drafts");
    const remove = (folder: string) => rm(folder, { recursive: true, force: true });
    await mkdir(drafts, { recursive: true });
    for (const name of await readdir(drafts)) {
      const found = await stat(join(drafts, name)).catch(ifAbsent(undefined));
      if (found && Date.now() - found.mtimeMs > ABANDONED_MS) await remove(join(drafts, name));
    }
    const draft = await mkdtemp(join(drafts, "draft-"));
    return work(draft).finally(() => remove(draft));
  }

  /** Makes a draft's files durable, and says how many bytes they are. */
  async settle(draft: string): Promise<number> {
    let bytes = 0;
    for (const entry of await readdir(draft, { recursive: true, withFileTypes: true })) {
      if (entry.isFile()) bytes += await flush(join(entry.parentPath, entry.name));
    }
    return bytes;
  }

  /** Servers take turns at `check` and the move, or two could each take the last of a table's room. */
  async put(table: string, draft: string, picture: StoredPicture, check: () => Promise<void>): Promise<void> {
    const folder = this.folderOf(table, picture.hash);
    await writeFile(join(draft, LABEL), JSON.stringify(picture), { flush: true });
    await mkdir(dirname(folder), { recursive: true });
    const unlock = await lock(dirname(folder), LOCKING);
    try {
      if (await this.find(table, picture.hash)) return;
      await check();
      await rename(draft, folder);
    } finally {
      await unlock().catch(() => {});
    }
  }
}
