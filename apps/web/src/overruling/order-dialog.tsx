import type { Command } from "@scarlet/events";
import type { ReactNode } from "react";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Problem } from "../controls/field.tsx";
import { useTask } from "../controls/use-task.ts";
import { FOOT } from "../sheet/section.tsx";
import { session } from "../table/session.ts";
import { closeTool } from "../table/store.ts";

interface OrderDialogProps {
  title: string;
  description: string;
  /** The button's words. */
  verb: string;
  /** Undefined while something is missing. */
  command: Command | undefined;
  children: ReactNode;
}

/** A form for one command, which stays open with all that was typed if that is refused. */
export function OrderDialog({ verb, command, children, ...rest }: OrderDialogProps) {
  const { busy, problem, run } = useTask();
  const submit = async () => {
    const ack = command && (await session().connection.send(command));
    if (ack && !ack.ok) throw new Error(ack.message);
    closeTool();
  };
  return (
    <Dialog {...rest} onClose={closeTool}>
      <form
        className="grid grid-cols-1 gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          run(submit);
        }}
      >
        {children}
        <div className={`${FOOT} grid gap-2`}>
          <Problem>{problem}</Problem>
          <Button type="submit" tone="primary" disabled={!command || busy}>
            {verb}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
