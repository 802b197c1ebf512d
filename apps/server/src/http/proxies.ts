import type { IncomingMessage, Server } from "node:http";
import proxyAddr from "@fastify/proxy-addr";

/** The proxies whose word is taken for who sent a request, and to which host name. */
export class Proxies {
  readonly trusts: (address: string, hop: number) => boolean;

  constructor(ranges: string[]) {
    try {
      // Elsewhere 1 means "one proxy". Here it would be read as the address 0.0.0.1.
      if (ranges.some((range) => /^\d+$/.test(range))) throw new RangeError();
      this.trusts = proxyAddr.compile(ranges);
    } catch {
      throw new Error("TRUST_PROXY must be none, or a list such as loopback,10.0.0.0/8 with commas between.");
    }
  }

  addressOf(request: IncomingMessage): string {
    return proxyAddr(request, this.trusts);
  }

  /** Leaves `X-Forwarded-Host` only on what a trusted proxy sent, before anything else reads it. */
  guard(server: Server): void {
    const strip = ({ headers, socket }: IncomingMessage) => {
      if (headers["x-forwarded-host"] && !this.trusts(socket.remoteAddress ?? "", 0))
        delete headers["x-forwarded-host"];
    };
    server.prependListener("request", strip).prependListener("upgrade", strip);
  }
}
