import { createClient } from "redis";
import type { Entry } from "../store.ts";
import { keyOf, REPLY_TIMEOUT_MS, type RedisAddress, reconnectDelay, tableOfKey } from "./layout.ts";

const seqOf = (entryId: string) => Number.parseInt(entryId, 10);

/** The connections that page history and listen for other servers, so that a long export never delays a turn. */
export async function connectReader(address: RedisAddress, sender: string) {
  let connected = false;
  const socket = {
    reconnectStrategy: (attempts: number) => connected && reconnectDelay(attempts),
    // node-redis times a command only until it is sent. Pings keep a sound connection from ever being this quiet.
    socketTimeout: REPLY_TIMEOUT_MS,
  };
  const pages = createClient({
    ...("url" in address ? { url: address.url, socket } : { socket: { ...socket, path: address.path, tls: false } }),
    disableOfflineQueue: true,
    pingInterval: REPLY_TIMEOUT_MS / 3,
  });
  const doorbells = pages.duplicate();
  const clients = [pages, doorbells];
  const close = () => {
    for (const client of clients) if (client.isOpen) client.destroy();
  };

  try {
    // An outage reaches callers as rejected commands. Without a listener it would also end the process.
    await Promise.all(clients.map((client) => client.on("error", () => {}).connect()));
    connected = true;
  } catch (error) {
    close();
    throw error;
  }

  return {
    async read(table: string, from: number, count: number): Promise<Entry[]> {
      if (count < 1) return [];
      const entries = await pages.xRange(keyOf(table, "log"), `${from}-0`, "+", { COUNT: count });
      return (entries ?? []).map(({ id, message }) => ({
        seq: seqOf(id),
        id: String(message.id),
        body: String(message.body),
      }));
    },

    async marks(table: string, afterSeq: number) {
      const entries = await pages.xRange(keyOf(table, "marks"), `${afterSeq + 1}-0`, "+");
      return (entries ?? []).map(({ id, message }) => ({ seq: seqOf(id), mark: String(message.mark) }));
    },

    async watch(table: string, ring: () => void, hear?: (news: string) => void) {
      const channel = keyOf(table, "doorbell");
      // A message is its sender's name, and then any news.
      const listener = (message: string) => {
        if (message.startsWith(sender)) return;
        if (message.length === sender.length) ring();
        else hear?.(message.slice(sender.length));
      };
      await doorbells.sSubscribe(channel, listener);
      return () => doorbells.sUnsubscribe(channel, listener);
    },

    async snapshotAt(table: string, foldVersion: number, seq: number): Promise<Entry | undefined> {
      const [version, [newest]] = await pages
        .multi()
        .get(keyOf(table, "fold"))
        .zRangeWithScores(keyOf(table, "snapshots"), seq, 0, { BY: "SCORE", REV: true, LIMIT: { offset: 0, count: 1 } })
        .execTyped();
      if (!newest || version !== String(foldVersion)) return undefined;
      const idEnd = newest.value.indexOf("\n");
      return { seq: newest.score, id: newest.value.slice(0, idEnd), body: newest.value.slice(idEnd + 1) };
    },

    async tables() {
      // SCAN may give a key twice.
      const tables = new Set<string>();
      for await (const keys of pages.scanIterator({ MATCH: keyOf("*", "record"), COUNT: 1000 })) {
        for (const key of keys) tables.add(tableOfKey(key));
      }
      return [...tables];
    },

    async commandIds(table: string) {
      const commands = await pages.zRangeWithScores(keyOf(table, "commands"), 0, -1);
      return new Map(commands.map(({ score, value }) => [score, value]));
    },

    close,
  };
}
