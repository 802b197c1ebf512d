import { Radio, StepBack, StepForward } from "lucide-react";
import { Button } from "../controls/button.tsx";
import { useTable } from "../table/store.ts";
import { goLive, stepBack, stepForward } from "./cursor.ts";

export function ReplayBar() {
  const caption = useTable(
    ({ log, past }) =>
      log.entries.findLast((entry) => past && entry.seq <= past.seq && !entry.abandoned && entry.lines[0])?.lines[0]
        ?.text,
  );
  return (
    <section aria-label="Replay" className="flex flex-wrap items-center gap-2 p-3">
      <div className="min-w-0 flex-1 basis-56">
        <h2 className="eyebrow text-gold">Replay · only on your screen</h2>
        <p role="status" className="truncate">
          {caption}
        </p>
      </div>
      <Button icon={StepBack} onClick={stepBack}>
        Back
      </Button>
      <Button icon={StepForward} onClick={stepForward}>
        Forward
      </Button>
      <Button tone="primary" icon={Radio} className="max-sm:flex-1" onClick={goLive}>
        Back to live
      </Button>
    </section>
  );
}
