import { useEffect } from "react";
import { closeTool, openTool, useTable } from "../table/store.ts";

function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || event.key.toLowerCase() !== "k") return;
  event.preventDefault();
  if (useTable.getState().tool?.key === "palette") closeTool();
  else openTool({ key: "palette" });
}

/** Ctrl+K, or ⌘K, opens and closes the palette. */
export function usePaletteKey(): void {
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}
