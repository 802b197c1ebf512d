import { writeTableLink } from "@scarlet/client";
import { CopyField } from "../controls/copy-field.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { session } from "../table/session.ts";
import { closeTool } from "../table/store.ts";
import { LocalWarning } from "./local-warning.tsx";

export default function MoveSeat() {
  const { link } = session().connection;
  return (
    <Dialog
      title="Use another device"
      description="Open this link there, and carry on in the same seat."
      onClose={closeTool}
    >
      <CopyField
        label="Your own link"
        hint="Keep it to yourself: whoever opens it is you."
        text={writeTableLink(link)}
      />
      <LocalWarning origin={link.origin} />
    </Dialog>
  );
}
