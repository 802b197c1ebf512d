import type { Command } from "@scarlet/events";
import type { ReactNode } from "react";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Problem } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { useTask } from "../controls/use-task.ts";
import { FOOT } from "../sheet/section.tsx";
import { sendOrThrow } from "../table/send.ts";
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
    if (command) await sendOrThrow(command);
    closeTool();
  };
  return (
    <Dialog {...rest} onClose={closeTool}>
      <Form className="grid grid-cols-1 gap-4" onSubmit={() => run(submit)}>
        {children}
        <div className={`${FOOT} grid gap-2`}>
          <Problem>{problem}</Problem>
          <Button type="submit" tone="primary" disabled={!command || busy}>
            {verb}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
