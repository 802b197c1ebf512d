import type { DropdownMenu } from "radix-ui";
import { startTransition, useEffect, useRef, useState } from "react";

/**
 * Props that have Radix build and place a long menu unseen while a mouse is over its button, so that the press has
 * only to show it. They keep the unseen menu from taking the focus or a key.
 */
export function useReadying(control: HTMLElement, open: boolean) {
  const [near, setNear] = useState(false);
  const wasShown = useRef(false);
  useEffect(() => {
    if (open) {
      wasShown.current = true;
      setNear(false);
      return undefined;
    }
    const leaving = new AbortController();
    const { signal } = leaving;
    const [come, go] = [() => startTransition(() => setNear(true)), () => setNear(false)];
    // The mouse's first visit is what mounted this.
    if (!wasShown.current && control.matches(":hover")) come();
    control.addEventListener("pointerenter", ({ pointerType }) => pointerType === "mouse" && come(), { signal });
    control.addEventListener("pointerleave", go, { signal });
    addEventListener("keydown", go, { signal, capture: true });
    return () => leaving.abort();
  }, [control, open]);
  return {
    forceMount: near || undefined,
    onInteractOutside(event) {
      // The press that opens it, or one that shuts it by the button's own doing.
      if (!open || (event.target instanceof Node && control.contains(event.target))) event.preventDefault();
    },
    onCloseAutoFocus(event) {
      if (!wasShown.current) event.preventDefault();
      wasShown.current = false;
    },
  } satisfies DropdownMenu.DropdownMenuContentProps;
}
