import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { pipeline as pour } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { type Pack, pack } from "tar-stream";
import type { PictureKind } from "../maps/picture-file.ts";
import { EXPORT_VERSION, FORMAT, MANIFEST, type Manifest, partName, SEAL, sealedHeading } from "./layout.ts";

/** Tar wants each size in advance, so the log goes in parts of about this many bytes. */
const PART_BYTES = 256_000;

export interface Contents {
  manifest: Omit<Manifest, "format" | "version">;
  /** Whole lines of NDJSON. */
  log: AsyncIterable<string> | Iterable<string>;
  /** Asked for once the log has been read. Each file must last until the next is asked for. */
  pictures: AsyncIterable<{ hash: string; kind: PictureKind; file: string }> | Iterable<never>;
}

async function* partsOf(log: Contents["log"]): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  for await (const lines of log) {
    rest = Buffer.concat([rest, Buffer.from(lines)]);
    for (let end = rest.indexOf("\n", PART_BYTES); end >= 0; end = rest.indexOf("\n", PART_BYTES)) {
      yield rest.subarray(0, end + 1);
      rest = rest.subarray(end + 1);
    }
  }
  if (rest.length > 0) yield rest;
}

async function fill(tar: Pack, { manifest, log, pictures }: Contents): Promise<void> {
  const seal = createHash("sha256");
  async function add(name: string, size: number, chunks: AsyncIterable<Buffer> | Buffer[]) {
    seal.update(sealedHeading(name, size));
    async function* sealed() {
      for await (const chunk of chunks) {
        seal.update(chunk);
        yield chunk;
      }
    }
    // streamx's streams work with Node's, but have types of their own.
    await pour(sealed, tar.entry({ name, size }) as unknown as NodeJS.WritableStream);
  }
  const addBytes = (name: string, bytes: Buffer) => add(name, bytes.length, [bytes]);

  await addBytes(MANIFEST, Buffer.from(JSON.stringify({ format: FORMAT, version: EXPORT_VERSION, ...manifest })));
  let parts = 0;
  for await (const part of partsOf(log)) await addBytes(partName(++parts), part);
  for await (const { hash, kind, file } of pictures) {
    await add(`pictures/${hash}.${kind}`, (await stat(file)).size, createReadStream(file));
  }
  tar.entry({ name: SEAL }, seal.digest("hex"));
  tar.finalize();
}

/** A table as a gzipped tar, made only as fast as it is read. A failure on the way destroys the stream. */
export function writeExport(contents: Contents): Readable {
  const tar = pack();
  const gzip = createGzip({ level: 4, chunkSize: 2 ** 16 });
  pipeline(Readable.from(tar, { objectMode: false }), gzip, () => tar.destroy());
  fill(tar, contents).catch((error) => gzip.destroy(error));
  return gzip;
}
