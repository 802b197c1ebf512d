import type { Power } from "@scarlet/events";
import { create } from "zustand";

type View =
  | { is: "list" | "new" | "export" }
  | { is: "entry"; id: string }
  | { is: "draft"; power: Power }
  | { is: "import"; name: string; bytes: Uint8Array };

/** Outside the drawer, so that a half-written entry outlasts a stray Escape or a look at the rules. */
export const useLibraryView = create<{ view: View; sought: string; shelf: string }>(() => ({
  view: { is: "list" },
  sought: "",
  shelf: "all",
}));

export const show = (view: View): void => useLibraryView.setState({ view });
export const showList = (): void => show({ is: "list" });
