import { LIMITS, type Role, type Table } from "@scarlet/events";

/** The log gives these names to others, so no player may have one. */
const RESERVED = ["DM", "The DM", "The autopilot"];

/** Without what could reorder or break a line. Joiners stay, since emoji and some scripts need them. */
export const tidyName = (name: string): string =>
  name
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .trim();

/** The same for names that differ only in case, width, spacing or characters that show nothing. */
export const lookOf = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/[\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu, "")
    .toUpperCase()
    .toLowerCase();

/** The looks that a seat of this role cannot take. */
export const looksTaken = ({ seats }: Table, role: Role, own?: string): Set<string> =>
  new Set(
    [...seats.flatMap(({ id, name }) => (id === own ? [] : name)), ...(role === "dm" ? [] : RESERVED)].map(lookOf),
  );

/** A second Ann becomes "Ann 2", so that nobody can pass for someone else. */
export function freeName(table: Table, role: Role, wanted: string): string {
  const taken = looksTaken(table, role);
  const tidy = tidyName(wanted);
  let name = tidy;
  for (let n = 2; taken.has(lookOf(name)); n++) name = `${tidy.slice(0, LIMITS.name - 4)} ${n}`;
  return name;
}
