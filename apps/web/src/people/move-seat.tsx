import { fetchGreeting, writeTableLink } from "@scarlet/client";
import { useEffect, useState } from "react";
import { CopyField } from "../controls/copy-field.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { session } from "../table/session.ts";
import { closeTool } from "../table/store.ts";
import { LocalWarning } from "./local-warning.tsx";

export default function MoveSeat() {
  const { link } = session().connection;
  const [origin, setOrigin] = useState(link.origin);
  // The host's own browser may be at an address that no other device can reach.
  useEffect(() => {
    fetchGreeting(link).then(
      ({ publicUrl }) => publicUrl && setOrigin(publicUrl),
      () => {},
    );
  }, [link]);
  return (
    <Dialog
      title="Use another device"
      description="Open this link there, and carry on in the same seat."
      onClose={closeTool}
    >
      <CopyField
        label="Your own link"
        hint="Keep it to yourself: whoever opens it is you."
        text={writeTableLink({ ...link, origin })}
      />
      <LocalWarning origin={origin} />
    </Dialog>
  );
}
