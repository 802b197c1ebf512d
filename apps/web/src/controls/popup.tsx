import { clsx } from "clsx";
import { type ComponentProps, useEffectEvent, useLayoutEffect, useRef, useState } from "react";

export interface PopupProps extends Omit<ComponentProps<"div">, "ref"> {
  control: HTMLElement;
  /** Escape, or a press on anything but it and its control. */
  onClose(): void;
  onShown?(popup: HTMLElement): void;
}

/** Floats beside its control for as long as it is rendered. The browser places it, by the rules in popup.css. */
export function Popup({ control, onClose, onShown, className, ...rest }: PopupProps) {
  const ref = useRef<HTMLDivElement>(null);
  // Left to the browser, the choice of a side would lay it out several times.
  const [low] = useState(() => control.getBoundingClientRect().top > innerHeight * 0.55);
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
    addEventListener("pointerdown", (event) => event.composedPath().some(isOwn) || close(), first);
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
  }, [control]);
  return (
    <div
      ref={ref}
      popover="manual"
      data-above={low || undefined}
      className={clsx("popup animate-fade", className)}
      {...rest}
    />
  );
}
