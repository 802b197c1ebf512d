import { byId, type Point } from "@scarlet/events";
import { ZOOM_STEP } from "./overlays/toolbar.tsx";
import { type Board, creaturesHere, isDm } from "./situation.ts";
import { middleOf, squareAt } from "./squares.ts";
import type { Camera } from "./surface/camera.ts";
import { KITS, takeUp } from "./tools/kits.ts";
import { mark, select } from "./tools/select.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The arrows move a cursor from the selected creature, and Enter taps where it is. */
function steer(board: Board, camera: Camera, key: string): boolean {
  const now = board.getState();
  const step = ARROWS[key];
  if (step) {
    const from = now.pointed ?? byId(creaturesHere(now), now.selected)?.at ?? camera.centre();
    const pointed = squareAt(now.scene, { x: from.x + step.x, y: from.y + step.y });
    board.setState({ pointed });
    camera.reveal(middleOf(pointed));
    return true;
  }
  if (key !== "Enter" || !now.pointed) return false;
  const square = now.pointed;
  now.tool.tap?.(board, {
    point: middleOf(square),
    square,
    inside: true,
    previewed: true,
    leeway: 0,
    shift: false,
    alt: false,
  });
  return true;
}

function shortcut(board: Board, camera: Camera, { key }: KeyboardEvent): boolean {
  const now = board.getState();
  const kit = KITS.find(({ shortcut, dm }) => shortcut === key.toUpperCase() && (!dm || isDm(now)));
  if (kit && !now.readOnly) takeUp(board, kit.tools[kit.tools.indexOf(now.tool) + 1] ?? kit.tools[0]);
  else if (key === "+" || key === "=") camera.zoomBy(ZOOM_STEP);
  else if (key === "-") camera.zoomBy(1 / ZOOM_STEP);
  else if (key === "0") camera.fit();
  else return false;
  return true;
}

export function listenToKeys(host: HTMLElement, board: Board, camera: Camera, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    const { target, key } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && target.closest("input, textarea, [role=dialog], [role=menu], [role=listbox]"))
      return;
    if (key === "Escape") {
      const { corner, tool } = board.getState();
      takeUp(board, corner ? tool : select);
      mark(board, []);
    } else if ((target === host && steer(board, camera, key)) || shortcut(board, camera, event)) event.preventDefault();
  }
  window.addEventListener("keydown", onKey, { signal });
}
