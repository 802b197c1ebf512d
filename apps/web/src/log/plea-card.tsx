import type { Entry, Line } from "@scarlet/client";
import { Gavel } from "lucide-react";
import { Button } from "../controls/button.tsx";
import { send } from "../table/send.ts";
import { inCharge, openTool, useLog, useTable } from "../table/store.ts";

type Plea = Extract<Line, { kind: "plea" }>;

/** A plea lapses once it is granted, or once the moment it was about has gone. */
const settles = ({ events }: Entry, { command }: Plea) =>
  events.some(
    (event) =>
      event.type === "rewound" ||
      (event.type === "phaseChanged" && command.type !== "rewind") ||
      (event.type === "noted" &&
        event.kind === "overrule" &&
        "creature" in command &&
        event.about.includes(command.creature)),
  );

export function PleaCard({ line, seq }: { line: Plea; seq: number }) {
  const { command } = line;
  const decides = useTable(inCharge);
  const open = useLog(({ entries }) => decides && !entries.some((entry) => entry.seq > seq && settles(entry, line)));
  return (
    <div className="flex items-center gap-2 rounded-lg border border-gold/60 bg-gold/10 px-2.5 py-2 text-xs">
      <p className="flex-1">{line.text}</p>
      {open && (
        <Button
          size="small"
          tone="primary"
          icon={Gavel}
          onClick={() =>
            command.type === "rewind"
              ? openTool({ key: "rewind", seq: command.to })
              : send({ type: "overrule", command })
          }
        >
          Allow
        </Button>
      )}
    </div>
  );
}
