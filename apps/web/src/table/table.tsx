import { Portal } from "radix-ui";
import { lazy, Suspense } from "react";
import { Toaster } from "sonner";
import { Dock } from "../actions/dock.tsx";
import { HandoutNotice } from "../handouts/handout-notice.ts";
import { Announcer } from "../log/announcer.tsx";
import { LogPanel } from "../log/log-panel.tsx";
import { usePaletteKey } from "../palette/palette-key.ts";
import { OpenTool } from "../tools/open-tool.tsx";
import { TurnPanel } from "../turn/turn-panel.tsx";
import { YourTurn } from "../turn/your-turn.tsx";
import { Header } from "./header.tsx";
import { Stage } from "./stage.tsx";
import { seesAll, useTable } from "./store.ts";

const DropZone = lazy(() => import("../pictures/drop-zone.tsx"));

const TOAST = {
  toast:
    "panel pointer-events-auto flex w-full items-center gap-3 border-gold/60 bg-raised px-4 py-3 font-sans text-sm",
  content: "flex-1",
  actionButton: "h-9 shrink-0 rounded-lg bg-seal px-3 font-medium text-white",
};

/** On a wide screen the panels float over the board; on a narrow one they stack around it. */
export function Table() {
  usePaletteKey();
  const dm = useTable(seesAll);
  return (
    <div className="fixed inset-0 flex flex-col">
      <Header />
      <main className="relative isolate grid min-h-0 flex-1 grid-cols-1 grid-rows-[auto_minmax(0,1fr)_auto_auto] lg:grid-cols-[16.5rem_minmax(0,1fr)_21.5rem] lg:grid-rows-[minmax(0,1fr)_auto] lg:gap-3 lg:p-3">
        <TurnPanel />
        <Stage />
        <Dock />
        <LogPanel />
      </main>
      <OpenTool />
      <Suspense>{dm && <DropZone />}</Suspense>
      <HandoutNotice />
      <Announcer />
      <YourTurn />
      {/* Outside the table, so that no drawer covers a notice. */}
      <Portal.Root>
        <Toaster
          position="top-center"
          offset={64}
          mobileOffset={{ top: 56 }}
          toastOptions={{ unstyled: true, classNames: TOAST }}
        />
      </Portal.Root>
    </div>
  );
}
