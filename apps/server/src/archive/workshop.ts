import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { type EventOf, Id, type TableKeys } from "@scarlet/events";
import { lock } from "proper-lockfile";
import { Denied } from "../access/gate.ts";
import { cutKeys } from "../access/keys.ts";
import { codeOf } from "../running/failure.ts";
import { logger } from "../running/logger.ts";
import { secureChance } from "../table/chance.ts";
import type { Hall } from "../table/hall.ts";
import { Scribe } from "./scribe.ts";

/** A job whose server has given no sign of life for this long is taken for dead. */
export const DEAD_AFTER_MS = 60_000;

type Cause = EventOf<"seatsCleared">["cause"];
type Fill = (scribe: Scribe) => Promise<void>;
type Built = TableKeys & { name: string; commits: number };

/**
 * Work in progress, each job in `unfinished/ID/` of the data folder and under a lock that its server keeps fresh.
 * So any server on the folder can tell what a dead one left, and clear it from the store and the disk.
 */
export class Workshop {
  private readonly root: string;

  constructor(private readonly hall: Hall) {
    this.root = join(hall.dataDir, "unfinished");
  }

  /** An empty folder and an id that no table has. `end` removes both, unless the id has become a table's. */
  async begin() {
    const id = secureChance.id() + secureChance.id();
    const job = await this.claim(id);
    await mkdir(job.folder, { recursive: true });
    return job;
  }

  /** Makes a table of what `fill` writes, with new keys and nobody seated. It exists only once it is whole. */
  build(cause: Cause, fill: Fill): Promise<Built> {
    return this.hall.census.add(() => this.write(cause, fill));
  }

  private async write(cause: Cause, fill: Fill): Promise<Built> {
    const { store, publicUrl } = this.hall;
    const { id, end, checkHeld } = await this.begin();
    const scribe = new Scribe(store, id);
    try {
      await fill(scribe);
      await scribe.add([{ type: "seatsCleared", cause }]);
      await scribe.flush();
      const { keys, record } = cutKeys();
      checkHeld();
      await store.saveRecord(id, JSON.stringify(record));
      return { id, keys, publicUrl, name: scribe.state.table.name, commits: scribe.head.seq };
    } finally {
      await scribe.rest();
      await end();
    }
  }

  /** Deletes a table. As a job, so that its pictures go even if this server dies halfway. */
  async demolish(id: string): Promise<void> {
    const job = await this.claim(id).catch((error) => {
      throw codeOf(error) === "ELOCKED" ? new Denied(409, "This table is being deleted already.") : error;
    });
    try {
      await mkdir(job.folder, { recursive: true });
      await this.hall.store.remove(id);
    } finally {
      await job.end();
    }
  }

  /** Never rejects. */
  async sweep(): Promise<void> {
    for (const id of await readdir(this.root).catch(() => [])) {
      // A job that cannot be claimed is still being worked on.
      const job = Id.safeParse(id).success && (await this.claim(id).catch(() => undefined));
      if (job) await job.end();
    }
  }

  private async claim(id: string) {
    const { store, dataDir } = this.hall;
    const folder = join(this.root, id);
    let lost: Error | undefined;
    await mkdir(this.root, { recursive: true, mode: 0o700 });
    const onCompromised = (error: Error) => {
      lost = error;
    };
    const unlock = await lock(folder, { realpath: false, stale: DEAD_AFTER_MS, update: 5000, onCompromised });

    const clear = async () => {
      if ((await store.record(id)) === undefined) {
        await store.remove(id);
        await rm(join(dataDir, "pictures", id), { recursive: true, force: true });
      }
      await rm(folder, { recursive: true, force: true });
    };
    return {
      id,
      folder,
      /** A server that froze for long may find that another has cleared its job away. */
      checkHeld() {
        if (lost) throw lost;
      },
      /** Never rejects. While the store is away the folder stays, for a later sweep. */
      async end() {
        await clear().catch((err) => logger.warn({ err, table: id }, "An unfinished table was not cleared yet."));
        await unlock().catch(() => {});
      },
    };
  }
}
