import {
  type Ack,
  type ClientMessages,
  type Command,
  EMPTY_STATE,
  type Envelope,
  fold,
  type Gesture,
  type NewRemark,
  type Presence,
  type Refusal,
  type RemarkAck,
  rewindOf,
  type SeenCommit,
  type ServerMessages,
  type State,
  type TableKeys,
  type View,
  type Viewer,
} from "@scarlet/events";
import { nanoid } from "nanoid";
import { io, type Socket } from "socket.io-client";
import { createStore } from "zustand/vanilla";
import type { TableLink } from "./links.ts";

/** The table as this client knows it now. */
export interface Live {
  status: "connecting" | "live" | "reconnecting" | "refused" | "closed";
  /** Why the server turned us away. */
  refusal?: string;
  seq: number;
  state: State;
  viewer: Viewer;
  presence: Presence;
  /** Whether a command is still waiting for its answer. */
  sending: boolean;
}

export const NOT_YET_LIVE: Live = {
  status: "connecting",
  seq: 0,
  state: EMPTY_STATE,
  viewer: { powers: "spectator", sight: "spectator" },
  presence: { seats: [], spectators: 0 },
  sending: false,
};

type News = Omit<ServerMessages, "presence">;

const ACK_PATIENCE_MS = 8000;
const RETRY_MS = 500;
/** How often a command is sent again to a server whose store is down, before the person is told. */
const RETRIES = 4;

interface Pending {
  envelope: Envelope;
  settle(ack: Ack): void;
  retries: number;
  timer?: ReturnType<typeof setTimeout>;
}

const unavailable = (message: string): Refusal => ({ ok: false, code: "unavailable", message });

/** One seat's line to a table. It folds commits, comes back after any outage, and never acts twice. */
export class Connection {
  readonly live = createStore<Live>(() => NOT_YET_LIVE);
  /** Gains the seat's token with the first view. */
  link: TableLink;
  readonly #socket: Socket<ServerMessages, ClientMessages>;
  readonly #pending = new Set<Pending>();
  #redial?: ReturnType<typeof setTimeout>;

  constructor(link: TableLink, name?: string) {
    this.link = link;
    this.#socket = io(link.origin, {
      transports: ["websocket"],
      forceNew: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
      auth: (give) => give({ table: link.table, key: this.link.key, name, seat: this.link.seat }),
    })
      .on("view", (view) => this.#takeView(view))
      .on("commit", (commit) => this.#takeCommit(commit))
      .on("presence", (presence) => this.live.setState({ presence }))
      .on("dismissed", (reason) => this.#end("refused", reason))
      .on("connect_error", (error) => {
        if (!this.#socket.active) this.#end("refused", error.message);
      })
      .on("disconnect", (reason) => {
        if (reason === "io client disconnect") return;
        if (this.live.getState().status === "live") this.live.setState({ status: "reconnecting" });
        // socket.io stays away when the server hangs up, but a reader dropped for lagging should come back.
        if (!this.#socket.active) this.#redial = setTimeout(() => this.#socket.connect(), RETRY_MS);
      });
  }

  /** Listeners hear a view or commit after `live` has taken it in. Returns a function that stops listening. */
  on<K extends keyof News>(kind: K, listener: News[K]): () => void {
    const socket: Socket = this.#socket;
    socket.on<string>(kind, listener);
    return () => void socket.off<string>(kind, listener);
  }

  /** Resolves once the table is in a state that passes the test, and rejects if the connection ends first. */
  until(test: (live: Live) => boolean = ({ status }) => status === "live"): Promise<Live> {
    return new Promise((resolve, reject) => {
      const look = (live: Live) => {
        if (test(live)) resolve(live);
        else if (live.status === "refused" || live.status === "closed") {
          reject(new Error(live.refusal ?? "The connection was closed."));
        } else return;
        stop();
      };
      const stop = this.live.subscribe(look);
      look(this.live.getState());
    });
  }

  /**
   * Never rejects. A command in flight when the line drops is sent again, under the same id, when it is back.
   * A caller that gives its own `id` can also send it again after `unavailable`, and it still acts only once.
   */
  send(command: Command, id: string = nanoid()): Promise<Ack> {
    const { status, state } = this.live.getState();
    // Queueing it would act, perhaps an hour later, on a table that the sender has not seen.
    if (status !== "live") return Promise.resolve(unavailable("You are not connected, so nothing was sent."));
    return new Promise((resolve) => {
      const pending: Pending = {
        envelope: { id, epoch: state.table.epoch, command },
        retries: RETRIES,
        settle: (ack) => {
          clearTimeout(pending.timer);
          this.#pending.delete(pending);
          this.live.setState({ sending: this.#pending.size > 0 });
          resolve(ack);
        },
      };
      this.#pending.add(pending);
      this.live.setState({ sending: true });
      this.#deliver(pending);
    });
  }

  gesture(gesture: Gesture): void {
    // Not `volatile`, which would also drop the gesture that ends a drag whenever the socket is busy.
    if (this.#socket.connected) this.#socket.emit("gesture", gesture);
  }

  /** Says something in the spectators' chat. Never rejects. */
  async remark(remark: NewRemark): Promise<RemarkAck> {
    const lost = unavailable("You are not connected, so nothing was sent.");
    if (!this.#socket.connected) return lost;
    return this.#socket
      .timeout(ACK_PATIENCE_MS)
      .emitWithAck("remark", remark)
      .catch(() => lost);
  }

  /** Stays off the line while `replace` gets the DM a new key, so as not to be sent away with the old one. */
  async changeKey(replace: (link: TableLink) => Promise<TableKeys>): Promise<TableKeys> {
    this.#socket.disconnect();
    this.live.setState({ status: "reconnecting" });
    try {
      const fresh = await replace(this.link);
      this.link = { ...this.link, key: fresh.keys.dm };
      return fresh;
    } finally {
      if (this.live.getState().status === "reconnecting") this.#socket.connect();
    }
  }

  close(): void {
    this.#end("closed");
  }

  #deliver(pending: Pending): void {
    if (!this.#socket.connected) return;
    const again = (delay: number) => {
      clearTimeout(pending.timer);
      pending.timer = setTimeout(() => this.#deliver(pending), delay);
    };
    again(ACK_PATIENCE_MS);
    this.#socket.emit("command", pending.envelope, (ack) => {
      if (!this.#pending.has(pending)) return;
      if (!ack.ok && ack.code === "unavailable" && pending.retries-- > 0) again(RETRY_MS);
      else pending.settle(ack);
    });
  }

  #takeView({ seq, state, viewer, seatToken }: View): void {
    const resumed = this.live.getState().status !== "live";
    if (seatToken) this.link = { ...this.link, seat: seatToken };
    this.live.setState({ status: "live", seq, state, viewer });
    if (resumed) for (const pending of this.#pending) this.#deliver(pending);
  }

  #takeCommit(commit: SeenCommit): void {
    const { seq, state } = this.live.getState();
    // A rewind's view follows it. Taking its epoch sooner would let a command aimed at the abandoned game through.
    if (commit.seq <= seq || rewindOf(commit)) return;
    this.live.setState({ seq: commit.seq, state: fold(state, commit.events) });
  }

  #end(status: "refused" | "closed", refusal?: string): void {
    clearTimeout(this.#redial);
    this.#socket.disconnect();
    this.live.setState({ status, refusal });
    for (const pending of this.#pending) pending.settle(unavailable("The connection ended before the table answered."));
  }
}
