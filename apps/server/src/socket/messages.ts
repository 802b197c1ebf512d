import { type Ack, type ClientMessages, Gesture, type RemarkAck } from "@scarlet/events";
import { readMessage } from "../access/read-message.ts";
import { limitHit, tally } from "../running/tally.ts";
import { runCommand } from "../table/commands.ts";
import type { Hall } from "../table/hall.ts";
import { refusal } from "../table/refusals.ts";
import { envelopeFor } from "./envelopes.ts";
import type { Guest } from "./guest.ts";
import type { Room } from "./room.ts";

interface Sender {
  hall: Hall;
  room: Room;
  guest: Guest;
}

const WATCH_ONLY = refusal("forbidden", "Spectators can only watch.");

function obey({ hall: { limits }, room, guest }: Sender, message: unknown): Ack | Promise<Ack> {
  const { table, viewer, pass } = guest.caller.data;
  if (!viewer.seat) return WATCH_ONLY;
  if (!room.allowancesOf(viewer.seat).commands.take()) {
    limitHit("commandsPerSecond", { table: table.id });
    return refusal("limit", `Slow down: a seat may send ${limits.commandsPerSecond} commands a second.`);
  }
  const envelope = readMessage(envelopeFor(message), message, limits);
  return envelope.ok ? runCommand(table, envelope.value, pass, limits) : envelope;
}

export type Answer = Ack | RemarkAck | undefined;

/** What each event from a socket does. Whatever the types say a client should send, it can send anything. */
export const MESSAGES: Record<keyof ClientMessages, (sender: Sender, message: unknown) => Promise<Answer>> = {
  async command(sender, message) {
    const ack = await obey(sender, message);
    tally.commands[ack.ok ? "ok" : ack.code]++;
    if (!ack.ok && ack.code === "unavailable") sender.hall.outage.suspect();
    return ack;
  },

  async gesture({ hall, room, guest }, message): Promise<undefined> {
    const { table, viewer } = guest.caller.data;
    if (!viewer.seat) return;
    if (!room.allowancesOf(viewer.seat).gestures.take()) return void limitHit("gesturesPerSecond", { table: table.id });
    const gesture = readMessage(Gesture, message, hall.limits);
    if (gesture.ok) room.company.relay(guest, viewer.seat, gesture.value);
  },

  remark: async ({ room, guest }, message) => room.gallery.remark(guest, message),
};
