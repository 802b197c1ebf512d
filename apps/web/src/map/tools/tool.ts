import type { Command, Point, Square } from "@scarlet/events";
import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { ShortcutName } from "../../keys/shortcuts.ts";
import type { Board, Doing } from "../situation.ts";

/** Where the pointer is, kept within the scene. */
export interface Spot {
  point: Point;
  square: Square;
  /** False if the pointer is really past the scene's edge. */
  inside: boolean;
  /** Whether they have seen what a tap here would do. A finger cannot hover, so its first tap only points. */
  previewed: boolean;
  /** How far, in squares, a tap may miss something small. */
  leeway: number;
  shift: boolean;
  alt: boolean;
}

export interface Drag {
  move(spot: Spot): void;
  drop(spot: Spot): void;
  /** A second finger, or Escape. */
  cancel(): void;
}

export interface Tool {
  label: string;
  icon: LucideIcon;
  /** What to do with it, in a sentence. */
  hint?: string;
  /** Whether it moves tokens, so that reachable squares light up. */
  moves?: boolean;
  tap?(board: Board, spot: Spot): void;
  /** Called on every press, so it must change nothing until `move`. Without a drag, the press pans. */
  drag?(board: Board, start: Spot): Drag | undefined;
  hover?(board: Board, spot: Spot): void;
}

/** One button of the toolbar. Its shortcut steps through its tools. */
export interface Kit {
  label: string;
  shortcut: ShortcutName;
  dm?: boolean;
  /** Its first tool's, if absent. */
  icon?: LucideIcon;
  tools: [Tool, ...Tool[]];
  Options?: ComponentType;
}

interface Shaping {
  draft(spot: Spot): NonNullable<Doing["draft"]>;
  command(spot: Spot, scene: string): Command | undefined;
}

/** A drag that shows a draft, and sends a command when let go. The draft stays until the answer comes. */
export function shaping(board: Board, shape: Shaping): Drag {
  return {
    move: (spot) => board.setState({ draft: shape.draft(spot) }),
    cancel: () => board.setState({ draft: null }),
    async drop(spot) {
      const draft = shape.draft(spot);
      board.setState({ draft });
      const { send, scene } = board.getState();
      const command = shape.command(spot, scene.id);
      if (command) await send(command);
      if (board.getState().draft === draft) board.setState({ draft: null });
    },
  };
}

/** Sends a command about the scene on the board. */
export function edit(board: Board, command: (scene: string) => Command): void {
  const { send, scene } = board.getState();
  void send(command(scene.id));
}
