import { isGameCommit, rewindOf } from "@scarlet/events";
import { redact, viewOf } from "@scarlet/rules";
import { digest } from "./digest.ts";
import type { Witness } from "./evidence.ts";
import type { Finding } from "./findings.ts";
import type { Step } from "./refold.ts";

/** What a viewer should have had of each commit, by its number: the checksums of the commit and of the state after. */
export function dueTo(viewer: Witness["viewer"], steps: Step[]) {
  const due = steps.map(({ commit, before, after }) => {
    const { seq, at, by } = commit;
    const events = viewer.sight === "dm" ? commit.events : redact(commit.events, before, after, viewer);
    return {
      commit: events.length > 0 ? digest({ seq, at, by, events }) : undefined,
      state: () => digest(viewOf(after, viewer)),
      ofGame: isGameCommit(commit),
      rewinds: rewindOf(commit) !== undefined,
    };
  });
  return (seq: number) => due[seq - 1];
}

/**
 * A viewer's game may lag only until the view that follows a rewind. That includes a node's leaving out, for all but
 * the DM, a game commit that it already knows to be undone.
 */
export function* checkViewer(
  { name, viewer, sightings }: Witness,
  dueAt: ReturnType<typeof dueTo>,
): Generator<Finding> {
  let last = 0;
  let awaitsView = false;
  /** One finding is enough until a view puts things right. */
  let strayed = false;

  for (const { seq, commit, state } of sightings) {
    const due = dueAt(seq);
    if (commit === undefined) {
      if (seq < last) yield { kind: "missed", what: `${name} was put back from commit ${last} to ${seq}.` };
      [awaitsView, strayed] = [false, false];
    } else {
      if (commit !== due?.commit) yield { kind: "phantom", what: `${name} was shown another commit ${seq}.` };
      if (seq <= last) yield { kind: "missed", what: `${name} was shown commit ${seq} after ${last}.` };
      for (let passed = last + 1; passed < seq; passed++) {
        const skipped = dueAt(passed);
        if (skipped?.commit === undefined) continue;
        if (skipped.ofGame && viewer.sight !== "dm") awaitsView = true;
        else yield { kind: "missed", what: `${name} was not shown commit ${passed}.` };
      }
      if (awaitsView && due?.ofGame) {
        yield { kind: "missed", what: `${name} was shown commit ${seq} without the game that led to it.` };
        awaitsView = false;
      }
      awaitsView ||= due?.rewinds === true;
    }
    if (state !== undefined && !awaitsView && !strayed && state !== due?.state()) {
      strayed = true;
      yield { kind: "astray", what: `${name} had another state after commit ${seq}.` };
    }
    last = seq;
  }
  if (awaitsView || dueAt(last + 1)) yield { kind: "missed", what: `${name} was left behind at commit ${last}.` };
}
