import { isOnLine, lineTo, rewindsIn, standingCommits } from "@scarlet/events";
import { RotateCcw } from "lucide-react";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { send } from "../table/send.ts";
import { closeTool, useTable } from "../table/store.ts";

const SHOWN = 40;

export default function RewindPreview() {
  const to = useTable((table) => table.tool?.seq ?? 0);
  const entries = useTable((table) => table.log.entries);
  const kept = lineTo(rewindsIn(entries), to);
  const going = standingCommits(entries).filter(({ seq }) => !isOnLine(kept, seq));
  const returning = entries.find(({ seq }) => seq === to)?.abandoned;
  const lines = going.flatMap(({ seq, lines }) => lines.map(({ text }, index) => ({ key: `${seq} ${index}`, text })));
  const count = going.length === 1 ? "One action is" : `${going.length} actions are`;
  const description = going.length
    ? `${count} taken back for everyone. Chat stays, and Redo brings it all back.`
    : returning
      ? "What was undone comes back, up to this line."
      : "Nothing has happened since this line.";
  return (
    <Dialog title="Rewind to here" description={description} onClose={closeTool}>
      {lines.length > 0 && (
        <ul
          aria-label="What goes"
          className="grid max-h-64 gap-1.5 overflow-y-auto rounded-lg border bg-ink p-3 text-xs text-muted"
        >
          {lines.slice(0, SHOWN).map(({ key, text }) => (
            <li key={key}>{text}</li>
          ))}
          {lines.length > SHOWN && <li className="italic">and {lines.length - SHOWN} more lines</li>}
        </ul>
      )}
      <div className="flex justify-end gap-2">
        <Button onClick={closeTool}>Keep playing</Button>
        <Button
          tone="primary"
          icon={RotateCcw}
          disabled={going.length === 0 && !returning}
          onClick={() => {
            closeTool();
            send({ type: "rewind", to });
          }}
        >
          Rewind
        </Button>
      </div>
    </Dialog>
  );
}
