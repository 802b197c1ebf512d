import { shallow } from "zustand/shallow";
import type { Board, Situation } from "../situation.ts";

/** Takes the milliseconds since the last frame, and says whether it needs another. */
type Motion = (elapsed: number) => boolean;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Draws a frame only when something has changed, so an idle board costs nothing. */
export class Frames {
  readonly #board: Board;
  readonly #render: (moving: boolean) => void;
  readonly #watchers: ((now: Situation) => void)[] = [];
  readonly #motions = new Set<Motion>();
  readonly #unsubscribe: () => void;
  #request = 0;
  #stale = true;
  #previous: number | undefined;

  constructor(board: Board, render: (moving: boolean) => void) {
    this.#board = board;
    this.#render = render;
    this.#unsubscribe = board.subscribe(() => this.#ask());
    this.#ask();
  }

  /** Runs `draw` before the next frame, and again whenever the theme or something it `needs` has changed. */
  watch(needs: (now: Situation) => unknown[], draw: (now: Situation) => void): void {
    let last: unknown[] = [];
    this.#watchers.push((now) => {
      const needed = [now.palette, ...needs(now)];
      if (shallow(last, needed)) return;
      last = needed;
      this.#stale = true;
      draw(now);
    });
  }

  animate(motion: Motion): void {
    this.#motions.add(motion);
    this.#ask();
  }

  /** For a change that no watcher sees, such as a texture that has just loaded. */
  redraw(): void {
    this.#stale = true;
    this.#ask();
  }

  stop(): void {
    this.#unsubscribe();
    cancelAnimationFrame(this.#request);
    // Never cleared again, so a late `redraw` asks for nothing.
    this.#request = -1;
  }

  #ask(): void {
    this.#request ||= requestAnimationFrame((time) => this.#frame(time));
  }

  #frame(time: number): void {
    const now = this.#board.getState();
    try {
      for (const watcher of this.#watchers) watcher(now);
      const elapsed = time - (this.#previous ?? time - 16);
      this.#stale ||= this.#motions.size > 0;
      for (const motion of this.#motions) if (!motion(elapsed)) this.#motions.delete(motion);
      if (this.#stale) this.#render(this.#motions.size > 0);
    } finally {
      this.#stale = false;
      this.#request = 0;
    }
    this.#previous = this.#motions.size > 0 ? time : undefined;
    if (this.#motions.size > 0 || this.#board.getState() !== now) this.#ask();
  }
}
