import { byId, LIMITS, type Seat } from "@scarlet/events";
import { useState } from "react";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { TextField } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { useTask } from "../controls/use-task.ts";
import { sendOrThrow } from "../table/send.ts";
import { closeTool, isDm, useTable } from "../table/store.ts";
import { LockSwitch } from "./lock-switch.tsx";
import { RemoveSeat } from "./remove-seat.tsx";
import { SeatList } from "./seat-list.tsx";

function OwnName({ name }: { name: string }) {
  const [typed, setTyped] = useState(name);
  const { busy, problem, run } = useTask();
  return (
    <Form onSubmit={() => run(() => sendOrThrow({ type: "renameSeat", name: typed }))}>
      <TextField label="Your name" problem={problem} value={typed} maxLength={LIMITS.name} onChange={setTyped}>
        <Button type="submit" disabled={busy || ["", name].includes(typed.trim())}>
          Rename
        </Button>
      </TextField>
    </Form>
  );
}

export default function People() {
  const own = useTable((table) => byId(table.state.table.seats, table.viewer.seat));
  const dm = useTable(isDm);
  const [leaving, setLeaving] = useState<Seat>();
  const removeButton = (seat: Seat) =>
    dm &&
    seat.id !== own?.id && (
      <Button size="small" aria-label={`Remove ${seat.name}`} onClick={() => setLeaving(seat)}>
        Remove
      </Button>
    );
  return (
    <Dialog title="People" description="Everyone who has a seat at this table." onClose={closeTool}>
      {own && <OwnName name={own.name} />}
      <div className="-mx-2.5">
        <SeatList after={removeButton} />
      </div>
      {dm && <LockSwitch />}
      {leaving && <RemoveSeat seat={leaving} onClose={() => setLeaving(undefined)} />}
    </Dialog>
  );
}
