import { useEffect } from "react";
import { SHORTCUTS, type Shortcut, type ShortcutName } from "./shortcuts.ts";

/** One that returns false leaves the key to the browser and to others. */
export type KeyHandlers = Partial<Record<ShortcutName, (event: KeyboardEvent) => unknown>>;

const HAS_ITS_OWN_KEYS = "input, textarea, [role=dialog], [role=menu], [role=listbox]";

/** Without Ctrl, Shift is only how a keyboard reaches "?" or "+". */
function chordOf({ key = "", ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = ctrlKey || metaKey ? (shiftKey ? "Ctrl+Shift+" : "Ctrl+") : "";
  return `${altKey ? "Alt+" : ""}${held}${key.length === 1 ? key.toUpperCase() : key}`;
}

/** Runs the handler whose shortcut this key is, if there is one. */
export function handleKey(handlers: KeyHandlers, event: KeyboardEvent): void {
  const chord = chordOf(event);
  const taken = event.defaultPrevented || isTyping(event);
  for (const [name, handler] of Object.entries(handlers)) {
    const { keys, everywhere }: Shortcut = SHORTCUTS[name as ShortcutName];
    if (keys.includes(chord) && (everywhere || !taken) && handler(event) !== false) event.preventDefault();
  }
}

export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && !!target.closest(HAS_ITS_OWN_KEYS);

export function bindKeys(handlers: KeyHandlers, signal: AbortSignal): void {
  window.addEventListener("keydown", (event) => handleKey(handlers, event), { signal });
}

/** For as long as the component is on screen. */
export function useKeys(handlers: KeyHandlers): void {
  useEffect(() => {
    const leaving = new AbortController();
    bindKeys(handlers, leaving.signal);
    return () => leaving.abort();
  }, [handlers]);
}
