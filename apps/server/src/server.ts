import { type AddressInfo, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { Gate } from "./access/gate.ts";
import { type Limits, resolveLimits } from "./access/limits.ts";
import { createApp } from "./http/app.ts";
import { Pictures } from "./pictures/pictures.ts";
import { openSockets } from "./socket/sockets.ts";
import type { EventStore } from "./stores/store.ts";
import type { Hall } from "./table/hall.ts";
import { OpenTables } from "./table/open-tables.ts";

export interface ServerOptions {
  store: EventStore;
  hostKey: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
  publicUrl?: string;
  dataDir: string;
  /** The web app's static export. Without it, only the API and the socket are served. */
  webRoot?: string;
  limits?: Partial<Limits>;
}

export interface RunningServer {
  url: string;
  port: number;
  /** Finishes the commands in hand. The store stays open, for its owner to close. */
  close(): Promise<void>;
}

/** Serves pages, the API and sockets on one port. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, host, dataDir, publicUrl } = options;
  const limits = resolveLimits(options.limits);
  const gate = new Gate(store, options.hostKey, limits.failedKeysPerMinute);
  const tables = new OpenTables(store, limits.idleSeconds);
  const pictures = new Pictures(dataDir, limits.pictureMegabytes * 1e6);
  const hall: Hall = { store, tables, pictures, gate, limits, dataDir, publicUrl };
  const app = await createApp(hall, options.webRoot);
  const io = openSockets(app.server, hall);

  const upgraded = new Set<Duplex>();
  app.server.on("upgrade", (_, socket) => upgraded.add(socket.once("close", () => upgraded.delete(socket))));

  const close = async () => {
    const stopped = app.close();
    // Closing transports, unlike disconnecting sockets, makes clients reconnect and resend.
    io.engine.close();
    await tables.close();
    // A sleeping laptop never answers the goodbye.
    for (const socket of upgraded) socket.destroy();
    await stopped;
  };

  try {
    await app.listen({ host, port: options.port });
  } catch (error) {
    await close();
    throw error;
  }
  const { port } = app.server.address() as AddressInfo;
  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${port}`, port, close };
}
