import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { inBatches } from "../rig/pace.ts";
import { ROOT, startProcess } from "../rig/server.ts";
import { connect, type Link } from "../rig/socket.ts";
import { type Contender, Countdown, type Table } from "./contender.ts";
import { orderAfter } from "./skirmish.ts";

function installPeers(): void {
  const cwd = join(ROOT, "bench/peers");
  if (existsSync(join(cwd, "node_modules/boardgame.io"))) return;
  console.error("Installing the peers into bench/peers.");
  const quietly = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", cwd, ...quietly], { cwd, stdio: ["ignore", 2, 2] });
}

async function openTable(port: number, viewers: number): Promise<Table> {
  const match = randomUUID();
  const countdown = new Countdown(viewers);
  const join = (player: string | null): Promise<Link> =>
    connect({
      port,
      namespace: "/skirmish",
      hello: ["sync", match, player, null, 3],
      joinedBy: "sync",
      hear: (name) => name === "update" && countdown.seen(),
      fail: countdown.fail,
    });
  // The first to join creates the match, so they go one by one.
  const seats = [await join("0"), await join("1"), await join("2")];
  await inBatches(viewers - seats.length, () => join(null));
  let played = 0;
  return {
    play() {
      const { seat, order } = orderAfter(played);
      const move = { type: "MAKE_MOVE", payload: { type: "play", args: [order], playerID: String(seat) } };
      return countdown.start(() => seats[seat]?.emit(["update", move, played++, match, String(seat)]));
    },
  };
}

export const boardgame: Contender = {
  name: "boardgame.io, in memory",
  async start() {
    installPeers();
    const server = await startProcess("bench/peers/boardgame-server.ts");
    return { server, openTable: (viewers) => openTable(server.port, viewers), close: server.stop };
  },
};
