import { fetchKeys, writeTableLink } from "@scarlet/client";
import type { TableKeys } from "@scarlet/events";
import { useEffect, useState } from "react";
import { CopyField } from "../controls/copy-field.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Problem } from "../controls/field.tsx";
import { useTask } from "../controls/use-task.ts";
import { session } from "../table/session.ts";
import { closeTool, useTable } from "../table/store.ts";
import { WatchSettings } from "../watching/watch-settings.tsx";
import { LocalWarning } from "./local-warning.tsx";
import { LockSwitch } from "./lock-switch.tsx";
import { ReplaceLinks } from "./replace-links.tsx";

function Links({ id, keys, publicUrl: origin = location.origin }: TableKeys) {
  const solo = useTable((table) => table.state.game.settings.solo);
  const locked = useTable((table) => table.state.table.locked);
  const link = (key: string) => writeTableLink({ origin, table: id, key });
  return (
    <>
      <LocalWarning origin={origin} />
      <CopyField
        label="Player link"
        hint={
          locked
            ? "The table is locked, so this link seats nobody new."
            : solo
              ? "For a duet: your partner types a name and picks one of the heroes."
              : "One link for all your players. Each types a name and picks a hero."
        }
        text={link(keys.player)}
      />
      <CopyField
        label="Watch link"
        hint="Spectators see what the players see, and can change nothing."
        text={link(keys.spectator)}
      />
      <WatchSettings watchLink={link(keys.spectator)} />
    </>
  );
}

export default function Invite() {
  const [keys, setKeys] = useState<TableKeys>();
  const { problem, run } = useTask();
  useEffect(() => run(() => fetchKeys(session().connection.link).then(setKeys)), [run]);
  return (
    <Dialog title="Invite" description="Nobody needs an account." onClose={closeTool}>
      {keys ? (
        <>
          <Links key={Object.values(keys.keys).join()} {...keys} />
          <LockSwitch />
          <ReplaceLinks onReplaced={setKeys} />
        </>
      ) : problem ? (
        <Problem>{problem}</Problem>
      ) : (
        <p className="text-muted">Fetching the links…</p>
      )}
    </Dialog>
  );
}
