import type {
  Book,
  Greeting,
  HistoryPage,
  LedgerPage,
  Page,
  PageHeading,
  PastView,
  SessionRecord,
  SessionStory,
  TableKeys,
} from "@scarlet/events";
import type { TableLink } from "./links.ts";

/** Its message can be shown to a person. `status` is absent when the server did not answer. */
export class RequestFailed extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

const PATIENCE_MS = 20_000;

export type Access = Omit<TableLink, "table">;

/** Resolves once a good answer begins, however long that takes. */
export async function call({ origin, key, seat }: Access, path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(new URL(path, origin), {
    ...init,
    headers: {
      authorization: `Bearer ${key}`,
      ...(seat && { "x-seat": seat }),
      ...(typeof init.body === "string" && { "content-type": "application/json" }),
    },
  }).catch(() => {
    throw new RequestFailed("The server cannot be reached. Check that it is running and that you are online.");
  });
  if (response.ok) return response;
  // A proxy's error page is not JSON.
  const { message } = (await response.json().catch(() => ({}))) as { message?: string };
  throw new RequestFailed(message ?? `The server answered with error ${response.status}.`, response.status);
}

export const request = (access: Access, path: string, body?: object, method = "POST") =>
  call(access, path, {
    ...(body && { method, body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });

/** A read that catches a server stopping is tried again, and a balancer then passes it to another. */
export async function read<T>(link: TableLink, path: string): Promise<T> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (let triesLeft = 2; ; triesLeft--) {
    try {
      return (await (await call(link, `/api/tables/${encodeURIComponent(link.table)}${path}`, { signal })).json()) as T;
    } catch (error) {
      if (triesLeft === 0 || !(error instanceof RequestFailed) || (error.status ?? 502) < 502) throw error;
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  }
}

/** Resolves if the key is the host's. */
export async function checkHostKey(host: Access): Promise<void> {
  await request(host, "/api/host");
}

export const createTable = async (host: Access, table: { name: string; sample?: true; solo?: true }) =>
  (await request(host, "/api/tables", table)).json() as Promise<TableKeys>;

/** A new table that begins as this one stood just after commit `at`. A long log takes a while to copy. */
export const forkTable = async (link: TableLink, fork: { at: number; name: string }) =>
  (
    await call(link, `/api/tables/${encodeURIComponent(link.table)}/fork`, {
      method: "POST",
      body: JSON.stringify(fork),
    })
  ).json() as Promise<TableKeys>;

export const fetchGreeting = (link: TableLink) => read<Greeting>(link, "");

export const fetchKeys = (link: TableLink) => read<TableKeys>(link, "/keys");

export const fetchHistory = (link: TableLink, before: number, limit: number) =>
  read<HistoryPage>(link, `/history?before=${before}&limit=${limit}`);

export const fetchPastView = (link: TableLink, seq: number) => read<PastView>(link, `/state?at=${seq}`);

/** As much of one tile of a picture as this viewer may see, now or just after commit `at`. */
export async function fetchTile(
  link: TableLink,
  hash: string,
  tile: Record<"level" | "column" | "row", number>,
  at?: number,
) {
  const path = `/pictures/${hash}/${tile.level}/${tile.column}/${tile.row}${at ? `?at=${at}` : ""}`;
  return (await request(link, `/api/tables/${encodeURIComponent(link.table)}${path}`)).blob();
}

export function fetchLedger(link: TableLink, { before, creature }: { before?: number; creature?: string } = {}) {
  const query = new URLSearchParams({ ...(before && { before: String(before) }), ...(creature && { creature }) });
  return read<LedgerPage>(link, `/ledger?${query}`);
}

export const fetchBook = (link: TableLink, book: Book) => read<PageHeading[]>(link, `/journal/${book}`);

export const fetchPage = (link: TableLink, book: Book, page: string, version?: number) =>
  read<Page>(link, `/journal/${book}/${page}${version ? `?version=${version}` : ""}`);

export const fetchSessions = (link: TableLink) => read<SessionRecord[]>(link, "/sessions");

export const fetchStory = (link: TableLink, session: number) => read<SessionStory>(link, `/sessions/${session}`);
