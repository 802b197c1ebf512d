import { readFile } from "node:fs/promises";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { Readable } from "node:stream";
import type { Command } from "commander";
import { fileFault, openToRead, printable, withProgress } from "./transfer.ts";

const HELP = `
The server must be running. Without a link, it is the one on this machine that HOST, PORT, DATA_DIR and HOST_KEY
describe, as for "serve". A link without "#host=" takes its key from HOST_KEY.

Examples:
  scarlet-table import thursday.scarlet
  scarlet-table import thursday.scarlet 'https://table.example.org/#host=HOST_KEY' --json`;

const GIVE_LINK = "Give the link that the server printed when it started, in quotes, after the file.";
const LOOPBACK: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

async function serverAt(link: string | undefined): Promise<{ origin: string; key?: string }> {
  const { readHostLink } = await import("@scarlet/client");
  const { readConfig } = await import("../config.ts");
  const { host, port, dataDir, hostKey } = readConfig(process.env);
  if (link) {
    const url = URL.parse(link.trim());
    if (!url?.protocol.startsWith("http")) throw new Error(`That is not a link. ${GIVE_LINK}`);
    return { origin: url.origin, key: readHostLink(link) ?? hostKey };
  }
  // The data folder's key goes only to the server of that folder, never to an address that was typed.
  const key = hostKey ?? (await readFile(join(dataDir, "host-key"), "utf8").catch(() => "")).trim();
  const address = LOOPBACK[host] ?? host;
  return { origin: `http://${isIPv6(address) ? `[${address}]` : address}:${port}`, key };
}

async function importFile(file: string, link: string | undefined, { json }: { json?: true }) {
  const { checkHostKey, importTable, RequestFailed, writeTableLink } = await import("@scarlet/client");
  const { size, bytes } = await openToRead(file);
  const { origin, key } = await serverAt(link);
  if (!key) throw new Error(`No host key was found. Start a server with "scarlet-table serve". ${GIVE_LINK}`);
  await checkHostKey({ origin, key }).catch((error) => {
    if (!(error instanceof RequestFailed) || error.status) throw error;
    throw new Error(`No server answers at ${origin}. Start one with "scarlet-table serve". ${GIVE_LINK}`);
  });

  const table = await withProgress((show) =>
    importTable({ origin, key }, Readable.toWeb(bytes), (sent) =>
      show(sent < size ? `Sending… ${Math.floor((100 * sent) / size)}%` : "Checking every commit and picture…"),
    ).catch((error) => Promise.reject(fileFault(file, error))),
  );
  const linkOf = (key: string) => writeTableLink({ origin: table.publicUrl ?? origin, table: table.id, key });
  const links = {
    dm: linkOf(table.keys.dm),
    player: linkOf(table.keys.player),
    spectator: linkOf(table.keys.spectator),
  };
  if (json) return console.log(JSON.stringify({ ...table, links }));
  console.log(`Imported ${printable(table.name)}. Keep the DM's link: it cannot be shown again.`);
  console.log(`DM          ${links.dm}\nPlayers     ${links.player}\nSpectators  ${links.spectator}`);
}

export function addImport(program: Command) {
  program
    .command("import")
    .description("make a new table from an exported file, and print its links")
    .argument("<file>", "a .scarlet file")
    .argument("[link]", "the link that the server printed (default: the server on this machine)")
    .option("--json", "print {id, keys, links, name, commits}")
    .addHelpText("after", HELP)
    .action(importFile);
}
