// Loaded into each server under test. It reports the port, answers with the process's usage, and dies with the bench.
import { subscribe } from "node:diagnostics_channel";
import { Server } from "node:http";

/** @type {import("node:net").Socket[]} */
const sockets = [];
subscribe("net.server.socket", (message) => sockets.push(/** @type {{ socket: never }} */ (message).socket));

const { listen } = Server.prototype;
/** @this {Server} @param {never[]} options */
Server.prototype.listen = function (...options) {
  this.once("listening", () => process.send?.(this.address() ?? {}));
  return Reflect.apply(listen, this, options);
};

process.on("message", () => {
  const { user, system } = process.cpuUsage();
  process.send?.({
    cpuMicros: user + system,
    peakBytes: process.resourceUsage().maxRSS * 1024,
    bytes: sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
  });
});
process.on("disconnect", () => process.exit());
// A server that has finished must not be kept alive by its probe.
process.channel?.unref();
