import type { LoggedCommit } from "@scarlet/events";
import type { Line } from "../wording/line.ts";

/** A commit with its wording. Bookkeeping has no lines. */
export type Entry = LoggedCommit & { lines: Line[] };
