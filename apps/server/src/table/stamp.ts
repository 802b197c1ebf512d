import { COMMIT_VERSION, type Commit, type Game } from "@scarlet/events";
import type { Append, Head } from "../stores/store.ts";
import { secureChance } from "./chance.ts";
import { markOf } from "./marks.ts";

/** A commit before it has a place in the log. */
export type Draft = Omit<Commit, "v" | "id" | "seq" | "at">;

/** Numbers a draft as the commit after `head`, and gives the append that stores it. */
export function stamp(draft: Draft, commandId: string, head: Head, before: Game): { commit: Commit; append: Append } {
  const { by, events, command, dice, ids, retaken } = draft;
  const seq = head.seq + 1;
  const id = secureChance.id();
  const commit: Commit = { v: COMMIT_VERSION, id, seq, at: Date.now(), by, events, command, dice, ids, retaken };
  const entry = { seq, id, body: JSON.stringify(commit) };
  return { commit, append: { after: head, entry, commandId, mark: markOf(events, before) } };
}
