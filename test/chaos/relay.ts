import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const LOOPBACK = "127.0.0.1";

/** What is wrong with the way to one port. */
export interface Weather {
  lagMs: number;
  /** Requests arrive, and nothing comes back. */
  mute: boolean;
  /** Connections are closed at once. */
  down: boolean;
}

const FAIR: Weather = { lagMs: 0, mute: false, down: false };

/** Keeps the order of what it delays, as TCP does. */
function delayLine() {
  let [tail, held] = [Promise.resolve(), 0];
  return (lagMs: number, pass: () => void) => {
    if (lagMs === 0 && held === 0) return pass();
    held++;
    const due = new Promise((resolve) => setTimeout(resolve, lagMs));
    tail = Promise.all([tail, due]).then(() => {
      held--;
      pass();
    });
  };
}

/** A stretch of network that can go wrong, with any number of connections across it. */
export class Link {
  private weather = FAIR;
  private readonly ends = new Set<Socket>();

  /** `overhear` gets everything that comes back. */
  constructor(
    private readonly port: number,
    private readonly overhear?: (reply: Buffer) => void,
  ) {}

  carry(near: Socket): void {
    if (this.weather.down) return void near.destroy();
    const far = connect({ host: LOOPBACK, port: this.port, noDelay: true });
    this.pump(near, far, false);
    this.pump(far, near, true);
  }

  /** Returns the function that ends it. A connection that lost bytes is of no more use, so it is cut. */
  spoil(weather: Partial<Weather>): () => void {
    this.weather = { ...FAIR, ...weather };
    if (weather.down) this.cut();
    return () => {
      if (weather.mute) this.cut();
      this.weather = FAIR;
    };
  }

  cut(): void {
    for (const end of this.ends) end.destroy();
  }

  private pump(from: Socket, to: Socket, back: boolean): void {
    const later = delayLine();
    this.ends.add(from);
    from.on("error", () => {});
    from.on("data", (bytes: Buffer) => {
      if (back) this.overhear?.(bytes);
      if (!back || !this.weather.mute) later(this.weather.lagMs, () => to.write(bytes));
    });
    from.on("close", () => {
      this.ends.delete(from);
      later(this.weather.lagMs, () => to.destroySoon());
    });
  }
}

/** Listens on a free loopback port, and sends each connection over the link that `choose` gives. */
export async function openRelay(choose: () => Link) {
  const server = createServer({ noDelay: true }, (socket) => choose().carry(socket)).listen(0, LOOPBACK);
  await once(server, "listening");
  return { address: `${LOOPBACK}:${(server.address() as AddressInfo).port}`, close: () => void server.close() };
}
