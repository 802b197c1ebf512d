import { clsx } from "clsx";
import { type ComponentProps, useEffectEvent, useLayoutEffect, useMemo, useRef } from "react";

export interface PopupProps extends Omit<ComponentProps<"div">, "ref"> {
  control: HTMLElement;
  /** Escape, its control scrolling away, or a press on anything but it and its control. */
  onClose(press?: PointerEvent): void;
  onShown?(popup: HTMLElement): void;
}

/** In pixels. A scroll of no more than this leaves it open. */
const NUDGE = 8;

/** Floats beside its control for as long as it is rendered. The browser places it, by the rules in popup.css. */
export function Popup({ control, onClose, onShown, className, ...rest }: PopupProps) {
  const ref = useRef<HTMLDivElement>(null);
  // Left to the browser, the choice of a side would lay it out several times.
  const top = useMemo(() => control.getBoundingClientRect().top, [control]);
  const close = useEffectEvent(onClose);
  const shown = useEffectEvent((popup: HTMLElement) => onShown?.(popup));
  useLayoutEffect(() => {
    const popup = ref.current;
    if (!popup) return undefined;
    // It may be showing beside another control.
    popup.togglePopover?.(false);
    popup.showPopover?.({ source: control });
    shown(popup);
    const leaving = new AbortController();
    const first = { signal: leaving.signal, capture: true };
    const isOwn = (it: EventTarget) => it === popup || it === control;
    addEventListener("pointerdown", (event) => event.composedPath().some(isOwn) || close(event), first);
    const hasMoved = ({ target }: Event) =>
      target instanceof Node && target.contains(control) && Math.abs(control.getBoundingClientRect().top - top) > NUDGE;
    addEventListener("scroll", (event) => hasMoved(event) && close(), first);
    addEventListener(
      "keydown",
      (event) => {
        if (event.key !== "Escape") return;
        // The dialog that it is in stays open.
        if (popup.contains(document.activeElement)) event.stopImmediatePropagation();
        close();
      },
      first,
    );
    return () => leaving.abort();
  }, [control, top]);
  return (
    <div
      ref={ref}
      popover="manual"
      data-above={top > innerHeight * 0.55 || undefined}
      className={clsx("popup animate-fade", className)}
      {...rest}
    />
  );
}
