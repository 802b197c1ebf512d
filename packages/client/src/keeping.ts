import type { Role, TableKeys, TableList } from "@scarlet/events";
import { type Access, request } from "./api.ts";
import type { TableLink } from "./links.ts";

const pathOf = (table: string) => `/api/tables/${encodeURIComponent(table)}`;

/** The DM's own link needs a random `receipt`. Asking again with the same one repeats a lost answer. */
export const reissueLink = async (link: TableLink, role: Role, receipt?: string) =>
  (await request(link, `${pathOf(link.table)}/keys/${role}`, { receipt })).json() as Promise<TableKeys>;

export const listTables = async (host: Access, offset: number, limit: number) =>
  (await request(host, `/api/tables?offset=${offset}&limit=${limit}`)).json() as Promise<TableList>;

/** `name` must be the table's own. */
export async function deleteTable(host: Access, table: string, name: string): Promise<void> {
  await request(host, pathOf(table), { name }, "DELETE");
}

export const recoverTable = async (host: Access, table: string) =>
  (await request(host, `${pathOf(table)}/recovery`, {})).json() as Promise<TableKeys>;
