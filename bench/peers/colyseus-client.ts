// Its patches are binary, so only its own SDK can decode them.
import type { JoinRoom } from "../contenders/colyseus.ts";

// Without Node's own WebSocket the SDK takes `ws`, as the other contenders' viewers do.
Reflect.deleteProperty(globalThis, "WebSocket");
const { Client } = await import("@colyseus/sdk");

export const joinRoom: JoinRoom = async (port, id, { seen, fail }) => {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const room = await (id ? client.joinById(id) : client.create("skirmish"));
  room.reconnection.enabled = false;
  room.onLeave(() => fail(new Error("The server closed a socket.")));
  await new Promise((resolve) => room.onStateChange.once(resolve));
  room.onStateChange(({ played }) => seen(played));
  return { id: room.roomId, send: (order) => room.send("order", order) };
};
