import { Switch } from "../controls/switch.tsx";
import { send } from "../table/send.ts";
import { useTable } from "../table/store.ts";

export function LockSwitch() {
  const locked = useTable((table) => table.state.table.locked);
  return (
    <Switch
      label="Lock the table"
      hint="No new player can join. Those with a seat come and go, and spectators still watch."
      checked={locked}
      onChange={(locked) => send({ type: "lockTable", locked })}
    />
  );
}
