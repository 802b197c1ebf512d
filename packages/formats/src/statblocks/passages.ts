// Gives each block its name, and its share of the prose around it.
import { LIMITS } from "@scarlet/events";
import type { Field } from "./labels.ts";
import { BOUNDARY, blocksIn, type Value } from "./runs.ts";

/** One monster's part of a text, not yet understood. */
export interface Passage {
  name?: string;
  /** The line above the block, which may head its columns, and the title above that. */
  above: string;
  family?: string;
  line: number;
  values: Partial<Record<Field, { words: string; text: string; line: number }>>;
  notes: string[];
  /** What a page says of all its monsters, before the first. */
  shared: string[];
}

const ENDS_SENTENCE = /[.!?。]["')]?$/;
const RANK = /^(?:lesser|greater|intermediate|common|normal|small|medium|large|huge|giant|young|adult|old|ancient)$/i;

const bare = (line: string) =>
  line
    .slice(0, 400)
    .replace(/^#+ |^\d{1,3}[.)] /, "")
    .replace(/[\s:,;•|(.-]+$/, "")
    .replace(/ ?\((?:x ?)?\d[\dd+-]*\)$/, "")
    .trim();

const hasLetters = (line: string) => /\p{L}/u.test(line);
const isShort = (line: string) => line.length <= LIMITS.name && line.split(" ").length <= 7;
const isTitleCase = (line: string) => !/(?:^| )\p{Ll}{4}/u.test(line);

/** "Lesser" under "Elemental" is the Lesser Elemental. */
export const qualified = (name: string, family?: string): string =>
  family && RANK.test(name) ? `${name} ${family}` : name;

/** Which of the lines before a block names it: the nearest that looks like a title, skipping any description. */
function titleAmong(lines: string[]): number {
  const boundary = lines.findLastIndex((line) => BOUNDARY.test(line));
  const heading = lines[boundary]?.startsWith("#") ? boundary : -1;
  const last = lines.findLastIndex(hasLetters);
  const isTitle = (line: string, at: number, strictly: boolean) => {
    if (at <= boundary || !hasLetters(line) || !isShort(line.split("\t")[0] ?? "")) return false;
    const before = lines[at - 1] ?? "";
    const opens = !before || at - 1 === boundary || ENDS_SENTENCE.test(before);
    if (!strictly) return at === last ? opens || !ENDS_SENTENCE.test(line) : !before && !ENDS_SENTENCE.test(line);
    return isTitleCase(line) && !ENDS_SENTENCE.test(line) && !/: \S/.test(line) && (opens || at === last);
  };
  const title = lines.findLastIndex((line, at) => isTitle(line, at, true));
  if (title >= 0 || heading >= 0) return Math.max(title, heading);
  return lines.findLastIndex((line, at) => isTitle(line, at, false));
}

/** Counts lines as it is asked about later and later places. */
function lineCounter(text: string) {
  let [line, next] = [1, text.indexOf("\n")];
  return (place: number) => {
    for (; next >= 0 && next < place; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}

const prose = (lines: string[]) => lines.filter((line) => line && !line.startsWith("@@"));
const depthOf = (line = "") => /^#*/.exec(line)?.[0].length ?? 0;

/** Lines inside a block that belong to no value, such as "Intelligence: low". */
const strays = (text: string, values: Value[]) =>
  values.slice(1).flatMap(({ from }, index) => text.slice(values[index]?.end, from).split("\n").filter(hasLetters));

export function passagesIn(text: string): Passage[] {
  const lineAt = lineCounter(text);
  const passages: Passage[] = [];
  let family = { depth: 0, name: "", lines: [""] };
  let end = 0;

  const close = (lines: string[]) => {
    const boundary = lines.findIndex((line) => BOUNDARY.test(line));
    const last = passages.at(-1);
    const own = boundary < 0 ? lines : lines.slice(0, boundary);
    if (last) last.notes = last.notes.concat(prose(own).filter(hasLetters));
    const heading = lines.findIndex((line) => depthOf(line) > 0 && (!family.depth || depthOf(line) <= family.depth));
    if (heading >= 0)
      family = {
        depth: depthOf(lines[heading]),
        name: bare(lines[heading] ?? ""),
        lines: prose(lines.slice(heading + 1)),
      };
  };

  for (const values of blocksIn(text)) {
    const start = values[0]?.from ?? end;
    const lines = text.slice(end, start).split("\n");
    // What precedes the first label on its own line: a one-liner's name, after any sentence.
    const prefix = lines.pop() ?? "";
    const inline = bare(
      prefix
        .slice(-400)
        .split(/(?<=[\p{L})]{3}[.!?]) /u)
        .at(-1) ?? "",
    );
    const given = values.find(({ field }) => field === "name")?.text ?? (hasLetters(inline) ? inline : undefined);
    const title = given ? -1 : titleAmong(lines);
    close(title < 0 ? lines : lines.slice(0, title));
    const name = given ?? (title < 0 ? undefined : bare(lines[title]?.split("\t").filter(Boolean).join(" ") ?? ""));
    const isOwnPage = depthOf(lines[title]) > 0 && depthOf(lines[title]) <= family.depth;
    if (isOwnPage) family = { depth: 0, name: "", lines: [] };
    passages.push({
      name: name && qualified(name, family.name),
      above: lines.findLast(Boolean) ?? "",
      family:
        title > 0 && titleAmong(lines.slice(0, title)) >= title - 2
          ? bare(lines[title - 1] || lines[title - 2] || "")
          : undefined,
      line: lineAt(start),
      values: Object.fromEntries(
        values.map(({ field, words, text, from }) => [field, { words, text, line: lineAt(from) }]),
      ),
      notes: [...(title < 0 ? [] : prose(lines.slice(title + 1))), ...strays(text, values)],
      shared: family.lines,
    });
    end = values.at(-1)?.end ?? end;
  }
  close(text.slice(end).split("\n"));
  return passages;
}
