import { writeTableLink } from "@scarlet/client";
import { Dices, X } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Empty } from "../controls/empty.tsx";
import { forgetTable, type KnownTable, useDevice } from "../device/device.ts";
import { ROLES } from "../people/roles.ts";

function Row({ known, onForget }: { known: KnownTable; onForget(): void }) {
  const { icon: Icon, title } = ROLES[known.role];
  const day = new Date(known.visited).toLocaleDateString(undefined, { dateStyle: "medium" });
  return (
    <li className="flex items-center rounded-lg pr-1 hover:bg-paper/5">
      <a
        href={writeTableLink({ origin: location.origin, table: known.table, key: known.key })}
        className="flex min-w-0 flex-1 items-center gap-3 rounded-lg p-2.5"
      >
        <Icon aria-hidden className="size-9 shrink-0 rounded-full border bg-raised p-2 text-gold" />
        <span className="min-w-0">
          <span className="block truncate font-serif text-base font-semibold">{known.name}</span>
          <span className="block truncate text-xs text-muted">
            {known.role === "player" && known.as ? `Playing as ${known.as}` : title} · {day}
          </span>
        </span>
      </a>
      <IconButton icon={X} size="small" label={`Forget ${known.name}`} onClick={onForget} />
    </li>
  );
}

export function KnownTables() {
  const tables = useDevice((device) => device.tables);
  const [leaving, setLeaving] = useState<KnownTable>();
  return (
    <section aria-label="Your tables" className="panel p-2">
      <h2 className="eyebrow p-2.5">Your tables</h2>
      {tables.length === 0 ? (
        <Empty icon={Dices}>None yet. Every table that you open in this browser is kept here.</Empty>
      ) : (
        <ul className="max-h-96 overflow-y-auto">
          {tables.map((known) => (
            <Row key={known.key} known={known} onForget={() => setLeaving(known)} />
          ))}
        </ul>
      )}
      {leaving && (
        <Dialog
          title={`Forget ${leaving.name}?`}
          description={`The table stays on the server, but this browser loses its key. You will need ${leaving.role === "dm" ? "your own copy of the DM’s link" : "a link"} to get back in.`}
          onClose={() => setLeaving(undefined)}
        >
          <div className="flex justify-end gap-2">
            <Button onClick={() => setLeaving(undefined)}>Keep it</Button>
            <Button
              tone="primary"
              onClick={() => {
                forgetTable(leaving.key);
                setLeaving(undefined);
              }}
            >
              Forget it
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
