import { z } from "zod";

export interface FileKind {
  /** "hero file" */
  title: string;
  format: string;
  version: number;
  bytes: number;
}

/** The file's fields other than its label, or why it cannot be read. */
export function readLabelled(bytes: Uint8Array, kind: FileKind): Record<string, unknown> | string {
  if (bytes.length > kind.bytes) return `A ${kind.title} is at most ${kind.bytes / 1e6} MB.`;
  let text: string;
  let file: unknown;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return "This file is not UTF-8 text, or is cut short. Export it again, or save it as UTF-8.";
  }
  try {
    file = JSON.parse(text);
  } catch (error) {
    return `This file is cut short, or is not a ${kind.title}. ${error instanceof Error ? error.message : ""}`;
  }
  const labelled = z.looseObject({ format: z.literal(kind.format), version: z.int().min(1) }).safeParse(file).data;
  if (!labelled)
    return `This is not a ${kind.title}: it needs "format": "${kind.format}" and a number as its "version".`;
  const { format: _, version, ...fields } = labelled;
  return version > kind.version
    ? `This file is version ${version}, and this table reads up to ${kind.version}. Update Scarlet Table.`
    : fields;
}

export const writeLabelled = ({ format, version }: FileKind, fields: object): string =>
  `${JSON.stringify({ format, version, ...fields }, null, 2)}\n`;
