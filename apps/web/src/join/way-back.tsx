import { writeTableLink } from "@scarlet/client";
import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/field.tsx";
import { useTask } from "../controls/use-task.ts";
import { forgetTable, useDevice } from "../device/device.ts";
import { fetchNewDmKey } from "../people/replace-link.ts";
import { session } from "../table/session.ts";

function open(address: string): void {
  // Going to an address that differs only in its fragment, or not at all, loads nothing.
  history.replaceState(null, "", address);
  location.reload();
}

/** What someone who was turned away can still try. */
export default function WayBack() {
  const { link } = session().connection;
  const asked = useDevice((device) => link.key in device.receipts);
  const { busy, problem, run } = useTask();
  if (asked || busy) {
    const collect = async () => open(writeTableLink({ ...link, key: (await fetchNewDmKey(link)).keys.dm }));
    return (
      <>
        <p className="text-muted">This browser asked for a new DM link, and the answer was lost.</p>
        <Button tone="primary" disabled={busy} onClick={() => run(collect)}>
          Fetch the new link
        </Button>
        <Problem>{problem}</Problem>
      </>
    );
  }
  const startOver = () => {
    forgetTable(link.key, link.seat);
    open(writeTableLink({ ...link, seat: undefined }));
  };
  return link.seat ? <Button onClick={startOver}>Try for a new seat</Button> : null;
}
