import type { Running } from "../rig/server.ts";

export interface Table {
  /** Sends the next command, and resolves once every viewer has decoded it. */
  play(): Promise<void>;
}

/** A server under test. Closing it ends every process that it started. */
export interface Arena<T extends Table = Table> {
  server: Running;
  /** Seats a DM and two players, and makes the rest of the viewers spectators. */
  openTable(viewers: number): Promise<T>;
  close(): Promise<void>;
}

export interface Contender<T extends Table = Table> {
  name: string;
  start(): Promise<Arena<T>>;
}

/** Counts the viewers who have decoded a table's one command in flight. */
export class Countdown {
  private waiting = 0;
  private flight?: { resolve(): void; reject(error: Error): void };

  constructor(private readonly viewers: number) {}

  start(send: () => void): Promise<void> {
    this.waiting = this.viewers;
    return new Promise((resolve, reject) => {
      this.flight = { resolve, reject };
      send();
    });
  }

  readonly seen = (): void => {
    if (--this.waiting === 0) this.flight?.resolve();
  };

  readonly fail = (error: Error): void => this.flight?.reject(error);
}
