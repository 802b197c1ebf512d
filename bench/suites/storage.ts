import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { scarlet } from "../contenders/scarlet.ts";
import { atNewTable } from "../play/game-master.ts";
import { MIX, playSession } from "../play/session.ts";
import { within } from "../rig/measure.ts";
import type { Suite } from "./suite.ts";

const [SESSIONS, HOURS] = [25, 4];

export const storage: Suite = {
  name: "storage",
  about: `Redis after a campaign of ${SESSIONS} sessions of ${HOURS} hours, played in full. ${MIX}`,
  run: () =>
    within(scarlet, async ({ server, redis }) => {
      const client = new Redis(redis.url);
      // So that the file holds all that was ever written, until it is rewritten below.
      await client.config("SET", "auto-aof-rewrite-percentage", 0);
      const commits = await atNewTable(server, async (master) => {
        await master.gatherParty();
        for (let number = 1; number <= SESSIONS; number++) {
          console.error(`Playing session ${number} of ${SESSIONS}.`);
          await playSession(master, number, HOURS);
        }
        return master.seq;
      });

      const parts: [string, number][] = [];
      for (const key of (await client.keys("*")).sort()) {
        parts.push([`  ${key.split(":").at(-1)}`, (await client.memory("USAGE", key, "SAMPLES", 0)) ?? 0]);
      }
      const memory = parts.reduce((sum, [, bytes]) => sum + bytes, 0);
      const written = await redis.info("aof_current_size");
      await client.bgrewriteaof().finally(() => client.disconnect());
      while (await redis.info("aof_rewrite_in_progress", "aof_rewrite_scheduled")) await sleep(100);
      const sizes: [string, number][] = [
        ["memory", memory],
        ...parts,
        ["append-only file, as written", written],
        ["append-only file, rewritten", await redis.info("aof_current_size")],
      ];
      return {
        rows: Object.fromEntries(
          sizes.map(([it, bytes]) => [it, { MB: bytes / 1e6, "bytes a commit": bytes / commits }]),
        ),
        figures: { campaignCommits: commits, campaignMegabytes: memory / 1e6, redisBytesACommit: memory / commits },
      };
    }),
};
