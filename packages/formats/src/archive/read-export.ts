import { createHash } from "node:crypto";
import { megabytes } from "../maps/picture-file.ts";
import { type Filed, newerFormat, readCommit } from "./commits.ts";
import { cutShort, entriesOf, notAnExport, type TarEntry } from "./entries.ts";
import {
  altered,
  EXPORT_LIMITS,
  EXPORT_VERSION,
  FORMAT,
  MANIFEST,
  Manifest,
  PICTURE_NAME,
  partName,
  SEAL,
  sealedHeading,
  tooLarge,
} from "./layout.ts";

export type Piece =
  | { kind: "manifest"; manifest: Manifest }
  | { kind: "commits"; commits: Filed[] }
  | { kind: "picture"; hash: string; bytes: AsyncIterable<Buffer> };

const figure = (count: number) => count.toLocaleString("en");

async function textOf({ size, body }: TarEntry): Promise<string> {
  if (size > EXPORT_LIMITS.partBytes) throw tooLarge(`${megabytes(EXPORT_LIMITS.partBytes)} in one part`);
  const chunks: Buffer[] = [];
  for await (const chunk of body) chunks.push(chunk);
  return Buffer.concat(chunks).toString();
}

function readManifest(text: string): Manifest {
  let given: Partial<Record<keyof Manifest, unknown>> | null;
  try {
    given = JSON.parse(text);
  } catch {
    throw notAnExport();
  }
  if (given?.format !== FORMAT) throw notAnExport();
  if (Number(given.version) > EXPORT_VERSION) throw newerFormat("The file", Number(given.version), EXPORT_VERSION);
  const { data, error } = Manifest.safeParse(given);
  if (error) throw altered(`its manifest has no valid ${error.issues[0]?.path.join(".")}`);
  if (data.seq > EXPORT_LIMITS.commits) throw tooLarge(`${figure(EXPORT_LIMITS.commits)} commits`);
  return data;
}

/**
 * An export, piece by piece, in bounded memory. It throws a `BadExport` that names the cause, perhaps only at the
 * very end, so nothing is to be trusted until it returns. A picture's bytes may be left unread.
 */
export async function* readExport(source: AsyncIterable<Uint8Array>): AsyncGenerator<Piece> {
  const seal = createHash("sha256");
  async function* sealing({ name, size, body }: TarEntry) {
    seal.update(sealedHeading(name, size));
    for await (const chunk of body) {
      seal.update(chunk);
      yield chunk;
    }
  }

  const pictures = new Set<string>();
  let manifest: Manifest | undefined;
  let [parts, logBytes, seq, sealed] = [0, 0, 0, false];
  for await (const entry of entriesOf(source)) {
    const body = sealing(entry);
    const hash = PICTURE_NAME.exec(entry.name)?.[1];
    if (!manifest) {
      if (entry.name !== MANIFEST) throw notAnExport();
      manifest = readManifest(await textOf({ ...entry, body }));
      yield { kind: "manifest", manifest };
    } else if (sealed) {
      throw altered("something follows its seal");
    } else if (entry.name === partName(parts + 1)) {
      parts++;
      logBytes += entry.size;
      if (logBytes > EXPORT_LIMITS.logBytes) throw tooLarge(`${megabytes(EXPORT_LIMITS.logBytes)} of log`);
      const commits: Filed[] = [];
      for (const line of (await textOf({ ...entry, body })).trimEnd().split("\n")) {
        const filed = readCommit(line, seq, manifest);
        seq = filed.commit.seq;
        commits.push(filed);
      }
      yield { kind: "commits", commits };
    } else if (hash && !pictures.has(hash)) {
      if (pictures.add(hash).size > EXPORT_LIMITS.pictures)
        throw tooLarge(`${figure(EXPORT_LIMITS.pictures)} pictures`);
      yield { kind: "picture", hash, bytes: body };
      for await (const _ of body);
    } else if (entry.name === SEAL) {
      if ((await textOf(entry)) !== seal.digest("hex")) throw altered("its contents do not match its seal");
      sealed = true;
    } else {
      throw altered(`${JSON.stringify(entry.name.slice(0, 80))} does not belong where it is`);
    }
  }
  if (!manifest) throw notAnExport();
  if (!sealed) throw cutShort();
  if (seq === 0 || (manifest.view === "dm" && seq !== manifest.seq)) throw altered(`its log ends at commit ${seq}`);
}
