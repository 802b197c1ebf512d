import type { Server as HttpServer } from "node:http";
import { type Ack, Envelope, Gesture } from "@scarlet/events";
import { Server } from "socket.io";
import { read } from "../access/reading.ts";
import { runCommand } from "../table/commands.ts";
import type { Hall } from "../table/hall.ts";
import { logger } from "../table/logger.ts";
import { refusal } from "../table/refusals.ts";
import { admit, FOREIGN, isOwnOrigin } from "./door.ts";
import { type Admission, type Caller, Guest, type Heard, hangUp } from "./guest.ts";
import { Room } from "./room.ts";

type Sockets = Server<Heard, never, never, Admission>;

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
      return refusal("limit", `Slow down: a seat may send ${limits.commandsPerSecond} commands a second.`);
    }
    const envelope = read(Envelope, message, limits);
    return envelope.ok ? runCommand(table, envelope.value, pass) : envelope;
  };

  caller.on("command", async (...parts) => {
    const reply = parts.at(-1);
    const ack = await answer(parts[0]);
    if (typeof reply === "function") reply(ack);
  });

  caller.on("gesture", (message) => {
    if (!viewer.seat || !room.allowancesOf(viewer.seat).gestures.take()) return;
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

export function openSockets(http: HttpServer, hall: Hall): Sockets {
  const io: Sockets = new Server(http, {
    transports: ["websocket"],
    serveClient: false,
    // `Guest` writes frames that are shared between sockets, so they cannot be compressed for each.
    perMessageDeflate: false,
    // A message somewhat past the limit is read, so that its sender is told why. One far past it ends the connection.
    maxHttpBufferSize: 4 * hall.limits.messageBytes,
    allowRequest: (request, allow) =>
      isOwnOrigin(request, hall.publicUrl) ? allow(null, true) : allow(FOREIGN, false),
  });
  io.use((caller, next) => admit(hall, caller, next));
  io.on("connection", (caller) => {
    try {
      serve(hall, caller);
    } catch (err) {
      logger.error({ err }, "A socket could not be served.");
      hangUp(caller);
    }
  });
  return io;
}
