import { fetchPastView, findStepBack, findStepForward } from "@scarlet/client";
import { messageOf } from "../controls/use-task.ts";
import { explain } from "../table/send.ts";
import { session, shownCommits } from "../table/session.ts";
import { useTable } from "../table/store.ts";

let steps = Promise.resolve();
/** Rises on going live, which calls off the steps that are still under way. */
let journey = 0;

/** Steps run one after another, so five quick taps go five steps. */
function queue(step: (show: (seq: number) => Promise<boolean>) => Promise<unknown>): void {
  const mine = journey;
  const show = async (seq: number) => {
    const { epoch } = useTable.getState().state.table;
    const past = await fetchPastView(session().connection.link, seq);
    const wanted = mine === journey && epoch === useTable.getState().state.table.epoch;
    if (wanted) useTable.setState({ past, aim: null });
    return wanted;
  };
  steps = steps
    .then(async () => {
      if (mine === journey) await step(show);
    })
    .catch((error) => explain(messageOf(error)));
}

export function goLive(): void {
  journey++;
  useTable.setState({ past: null });
}

export const stepBack = () =>
  queue(async (show) => {
    const seq = await findStepBack(session().log, useTable.getState().past?.seq);
    if (seq === undefined) explain("This is where the game begins.");
    else await show(seq);
  });

export const stepForward = () =>
  queue(async (show) => {
    const { past, log } = useTable.getState();
    const seq = past ? findStepForward(session().log, past.seq) : undefined;
    if (seq === undefined) return goLive();
    const commit = log.entries.findLast((entry) => entry.seq === seq);
    if ((await show(seq)) && commit) shownCommits.tell(commit);
  });
