import type { Server as HttpServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type Ack, Gesture } from "@scarlet/events";
import { Server } from "socket.io";
import { read } from "../access/reading.ts";
import { limitHit, tally } from "../running/tally.ts";
import { runCommand } from "../table/commands.ts";
import type { Hall } from "../table/hall.ts";
import { logger } from "../table/logger.ts";
import { refusal } from "../table/refusals.ts";
import { admit, FOREIGN, isOwnOrigin } from "./door.ts";
import { envelopeFor } from "./envelopes.ts";
import { type Admission, type Caller, Guest, type Heard, hangUp } from "./guest.ts";
import type { Line } from "./intake.ts";
import { Room } from "./room.ts";

type Sockets = Server<Heard, never, never, Admission>;

/** A table that other servers keep busy may never be idle. */
const SETTLE_MS = 8000;

const WATCH_ONLY = refusal("forbidden", "Spectators can only watch.");

function serve(hall: Hall, caller: Caller): void {
  const { limits } = hall;
  const { table, viewer, pass } = caller.data;
  const guest = new Guest(caller, limits.backlogBytes);
  const room = table.audience instanceof Room ? table.audience : new Room(table, hall);
  table.audience = room;

  const answer = (message: unknown): Ack | Promise<Ack> => {
    if (!viewer.seat) return WATCH_ONLY;
    if (!room.allowancesOf(viewer.seat).commands.take()) {
      limitHit("commandsPerSecond", { table: table.id });
      return refusal("limit", `Slow down: a seat may send ${limits.commandsPerSecond} commands a second.`);
    }
    const envelope = read(envelopeFor(message), message, limits);
    return envelope.ok ? runCommand(table, envelope.value, pass, limits) : envelope;
  };

  caller.on("command", async (...parts) => {
    const reply = parts.at(-1);
    const ack = await answer(parts[0]);
    if (typeof reply === "function") reply(ack);
    if (ack.ok) tally.commands.ok++;
    else {
      tally.commands[ack.code]++;
      if (ack.code === "unavailable") hall.outage.suspect();
    }
  });

  caller.on("gesture", (message) => {
    if (!viewer.seat) return;
    if (!room.allowancesOf(viewer.seat).gestures.take()) return limitHit("gesturesPerSecond", { table: table.id });
    const gesture = read(Gesture, message, limits);
    if (gesture.ok) room.company.relay(guest, viewer.seat, gesture.value);
  });

  caller.on("remark", (...parts) => {
    const reply = parts.at(-1);
    const ack = room.gallery.remark(guest, parts[0]);
    if (typeof reply === "function") reply(ack);
  });

  caller.on("disconnect", () => room.leave(guest));
  room.enter(guest);
}

/** Returns a function that answers the commands in hand, and then sends every socket to find another server. */
export function openSockets(http: HttpServer, hall: Hall): () => Promise<void> {
  const { limits, turnstile, proxies } = hall;
  const io: Sockets = new Server(http, {
    transports: ["websocket"],
    serveClient: false,
    // `Guest` writes frames that are shared between sockets, so they cannot be compressed for each.
    perMessageDeflate: false,
    // A message somewhat past the limit is skipped, and its sender told why. One far past it ends the connection.
    maxHttpBufferSize: 2 * limits.messageBytes,
    connectTimeout: limits.handshakeSeconds * 1000,
    allowRequest: (request, allow) =>
      isOwnOrigin(request, hall.publicUrl) ? allow(null, true) : allow(FOREIGN, false),
  });
  io.engine.on("connection", (line: Line) => turnstile.arrive(line, proxies.addressOf(line.request)));
  io.use((caller, next) => {
    caller.handshake.address = proxies.addressOf(caller.request);
    admit(hall, caller, next);
  });
  io.use((caller, next) => {
    // socket.io goes no further with one whose line this has closed.
    turnstile.admit(caller);
    next();
  });
  io.on("connection", (caller) => {
    try {
      serve(hall, caller);
    } catch (err) {
      logger.error({ err }, "A socket could not be served.");
      hangUp(caller);
    }
  });

  return async () => {
    turnstile.stop();
    await Promise.race([hall.tables.settled(), sleep(SETTLE_MS, undefined, { ref: false })]);
    const audiences = new Set([...io.sockets.sockets.values()].map(({ data }) => data.table.audience));
    for (const room of audiences) if (room instanceof Room) room.handOver();
    await turnstile.closeAll();
  };
}
