import type { Config } from "../config.ts";
import { rememberedStore, rememberStore } from "./folder/data-folder.ts";
import { lockFolder } from "./folder/folder-lock.ts";
import { openEmbedded, openPrivateRedis, openRedisUrl } from "./open-store.ts";
import { findRedis, OLDEST_REDIS } from "./redis/find-redis.ts";
import type { WholeStore } from "./whole-store.ts";

const PAGE = 200;

/** Copies a table's log, marks, remembered commands and record. It takes up where an interrupted copy stopped. */
async function copyTable(table: string, from: WholeStore, to: WholeStore): Promise<number> {
  const diverged = new Error(`Table ${table} was played on in both stores, so the move stopped. Nothing is lost.`);
  let head = await to.head(table);
  if (head.seq > 0 && (await from.read(table, head.seq, 1))[0]?.id !== head.id) throw diverged;

  const marks = new Map((await from.marks(table, head.seq)).map(({ seq, mark }) => [seq, mark]));
  const commandIds = await from.commandIds(table);
  for (;;) {
    const page = await from.read(table, head.seq + 1, PAGE);
    if (page.length === 0) break;
    // A store applies appends in the order of the calls, so a whole page can share one sync.
    const appends = page.map((entry) => {
      const commandId = commandIds.get(entry.seq) ?? `forgotten:${entry.seq}:${entry.id}`;
      const after = head;
      head = entry;
      return to.append(table, { after, entry, commandId, mark: marks.get(entry.seq) });
    });
    if ((await Promise.all(appends)).some(({ outcome }) => outcome !== "stored")) throw diverged;
  }

  // Last, because the record is what makes a table exist.
  const record = await from.record(table);
  if (record !== undefined) await to.saveRecord(table, record);
  return head.seq;
}

/** Copies every table in the data folder to Redis, and only then switches the folder over. The old files stay. */
export async function moveStore(config: Config) {
  const { dataDir, redisUrl } = config;
  const kind = await rememberedStore(dataDir);
  if (kind !== "embedded" && kind !== "private-redis") {
    throw new Error(`${dataDir} holds no tables of its own. Set DATA_DIR to the folder that does.`);
  }
  if (!redisUrl && kind === "private-redis") {
    throw new Error("The tables are in a private Redis already. Set REDIS_URL to move them to another.");
  }
  if (!redisUrl && !(await findRedis())) {
    throw new Error(`Put redis-server or valkey-server ${OLDEST_REDIS} or later on PATH, or set REDIS_URL.`);
  }

  const folder = await lockFolder(dataDir);
  const closers = [folder.unlock];
  try {
    const from = await (kind === "embedded" ? openEmbedded(folder) : openPrivateRedis(folder));
    closers.unshift(from.store.close);
    const to = await (redisUrl ? openRedisUrl(redisUrl, config) : openPrivateRedis(folder));
    closers.unshift(to.store.close);

    const tables = await from.store.tables();
    let commits = 0;
    for (const table of tables) commits += await copyTable(table, from.store, to.store);
    await rememberStore(dataDir, redisUrl ? "redis-url" : "private-redis");
    return { tables: tables.length, commits, to: to.description };
  } finally {
    for (const close of closers) await close();
  }
}
