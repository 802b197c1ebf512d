import { randomUUID } from "node:crypto";
import {
  type Ack,
  type Command,
  EMPTY_STATE,
  fold,
  type Role,
  type SeenCommit,
  type TableKeys,
  type View,
} from "@scarlet/events";
import { ensureBuilt } from "../../scripts/checkout/ensure-built.js";
import { inBatches } from "../rig/pace.ts";
import { startRedis } from "../rig/redis.ts";
import { startProcess } from "../rig/server.ts";
import { connect, type Link } from "../rig/socket.ts";
import { type Contender, Countdown, type Table } from "./contender.ts";
import { muster, nextInMelee } from "./melee.ts";

const HOST_KEY = randomUUID();

export interface ScarletTable extends Table {
  /** Where its routes are, and the keys to them. */
  api: string;
  keys: TableKeys["keys"];
  /** The newest commit. */
  seq(): number;
  /** Sends a command as the DM, and waits only for its answer. */
  command(command: Command): Promise<void>;
  /** Resolves once the new socket holds its view. */
  join(role: Role): Promise<Link>;
  /** Fetches and decodes a route below the table's own, such as `/history`. */
  get(role: Role, path: string): Promise<unknown>;
}

async function call<T>(url: string, key: string, body?: object): Promise<T> {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const response = await fetch(url, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`);
  return JSON.parse(await response.text());
}

async function openTable(port: number, viewers: number): Promise<ScarletTable> {
  const api = `http://127.0.0.1:${port}/api/tables`;
  const { id, keys } = await call<TableKeys>(api, HOST_KEY, { name: "Bench" });
  const countdown = new Countdown(viewers);
  let [seq, state, sent] = [0, EMPTY_STATE, 0];
  /** Only this commit counts, or one that was sent while the viewers arrived could end a command early. */
  let awaited = 0;

  const join = (role: Role, hear?: (name: string, body: unknown) => void) =>
    connect({ port, auth: { table: id, key: keys[role] }, joinedBy: "view", hear, fail: hear && countdown.fail });
  const count = (name: string, body: unknown) => {
    if (name === "commit" && (body as SeenCommit).seq === awaited) countdown.seen();
  };
  const send = async (link: Link, command: Command) => {
    const ack = await link.ask<Ack>(["command", { id: `c${sent++}`, epoch: state.table.epoch, command }]);
    if (!ack.ok) throw new Error(`${command.type} was refused: ${ack.message}`);
  };

  const dm = await join("dm", (name, body) => {
    if (name === "view") ({ seq, state } = body as View);
    if (name === "commit") [seq, state] = [(body as SeenCommit).seq, fold(state, (body as SeenCommit).events)];
    count(name, body);
  });
  for (const command of muster(() => state.game)) await send(dm, command);

  const players = [await join("player", count), await join("player", count)];
  const controllers = new Map<string | undefined, Link | undefined>();
  for (const [n, { id: creature }] of state.game.creatures.filter(({ hero }) => hero).entries()) {
    const player = players[n % 2] ?? dm;
    controllers.set(creature, player);
    await send(player, { type: "claim", creature, claimed: true });
  }
  await inBatches(viewers - 3, () => join("spectator", count));
  // Its answer comes after every commit so far, so the DM's copy of the state is current.
  await send(dm, { type: "say", text: "Roll for initiative." });

  const heroesReady: string[] = [];
  return {
    play() {
      const { command, hero } = nextInMelee(state.game, heroesReady);
      awaited = seq + 1;
      return countdown.start(() => send(controllers.get(hero) ?? dm, command).catch(countdown.fail));
    },
    api: `${api}/${id}`,
    keys,
    seq: () => seq,
    command: (command) => send(dm, command),
    join: (role) => join(role),
    get: (role, path) => call(`${api}/${id}${path}`, keys[role]),
  };
}

/** The built server as a host runs it. Only the limit on commands a second is raised. */
export const scarlet: Contender<ScarletTable> = {
  name: "Scarlet Table, on Redis",
  async start() {
    await ensureBuilt(["server"]);
    const redis = await startRedis();
    const place = { HOST: "127.0.0.1", PORT: "0", PUBLIC_URL: "", DATA_DIR: redis.folder, REDIS_URL: redis.url };
    const env = { ...place, HOST_KEY, LIMIT_COMMANDS_PER_SECOND: "1000000" };
    const server = await startProcess("dist/server/main.js", ["serve"], env);
    return {
      server,
      openTable: (viewers) => openTable(server.port, viewers),
      close: () => server.stop().then(redis.stop),
    };
  },
};
