// Takes an attack line apart, and pairs each blow with its damage.
import { type Damage, damageIn } from "./damage.ts";
import { quoted, type Sheet } from "./sheet.ts";

export interface Blow {
  name: string;
  count: number;
  /** Blows of different routines are alternatives. */
  routine: number;
  dice?: string;
  /** Whatever else is said of it: "+ poison". */
  rider: string;
  /** Whether anything says what a hit does. */
  told: boolean;
}

const SEPARATOR =
  /[()]|[,;&]|\/(?! ?(?:round|rd|turn|day)\b)|\band\b(?= \d)|(?<!\d ?)\+(?= ?\d+ ?[×x]? (?!hp|point|per|to )\p{L}{3})|\bor\b(?! 20\b)/giu;
const FILLER = /^(?:and|the|each|all|plus|see|below|via|special|single|attack|damage)$/;

/** The parts of a list, outside any brackets. */
function listed(text: string, separates: (mark: string, rest: string) => boolean): { text: string; or: boolean }[] {
  const parts = [{ from: 0, to: text.length, or: false }];
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(SEPARATOR)) {
    if (mark === "(" || mark === ")") depth = Math.max(0, depth + (mark === "(" ? 1 : -1));
    const last = parts.at(-1);
    if (depth > 0 || mark === ")" || !last || !separates(mark.toLowerCase(), text.slice(index + mark.length))) continue;
    last.to = index;
    parts.push({ from: index + mark.length, to: text.length, or: /or/i.test(mark) });
  }
  return parts.map(({ from, to, or }) => ({ text: text.slice(from, to).trim(), or })).filter((part) => part.text);
}

export const singular = (word: string): string =>
  word.replace(/(?<=hoo)ves$/i, "f").replace(/(?<=ch|sh|x|ss)es$|(?<![su])s$/i, "");

const stemsOf = (text: string) =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).filter((word) => !FILLER.test(word)).map(singular);

function blowOf(sheet: Sheet, part: string, routine: number): Blow {
  const [counted = "", least = "1", most] =
    /^(?:\p{L}+: )?(?:up to )?(\d{1,2})(?![\dd])(?: ?(?:to|or|-) ?(\d{1,2}))? ?(?:×|x\b)? ?/iu.exec(part) ?? [];
  if (most) sheet.remark(`The attack ${quoted(part)} is made ${least === "1" ? "once" : `${least} times`}.`);
  const rest = part.slice(counted.length);
  const cut = rest.search(/[(+]|(?<![\p{L}])d?\d/u);
  const [name, tail] = cut < 0 ? [rest, ""] : [rest.slice(0, cut), rest.slice(cut)];
  const times = /^\(?[×x](\d\d?)/.exec(rest.slice(name.length - 1))?.[1];
  const inside = /^\(([^()]*)\)?(.*)/.exec(tail);
  const { dice, words }: Damage = tail.startsWith("+")
    ? { words: tail }
    : damageIn(inside ? `${inside[1]} ${inside[2]}`.trim() : tail);
  const isAside = /^(?:and |special|see |, |below|thrown)*$/i.test(words);
  return {
    name: name.replace(times ? /[×x]$/ : /^by /i, "").trim(),
    count: Number(times ?? least),
    routine,
    dice,
    rider: words,
    told: dice !== undefined || (inside !== null && !isAside),
  };
}

function blowsIn(sheet: Sheet): Blow[] {
  const text = sheet.text("attacks").replace(/[[\]]/g, "");
  // "3 (2 claws, bite)" gives a total first.
  const [, total, detail] = /^(\d{1,2})(?: or \d{1,2})* ?\((?!see|\d*d\d|\d+-\d)(.*)\)$/i.exec(text) ?? [];
  const line = (detail ?? text).replace(/(?<=^|, )(\d\d?) or (\d\d?)(?= ?[×x]? ?\p{L})/gu, "$1 to $2");
  // A slash between words, as in "horn/butt", gives one blow two names.
  const parts = listed(line, (mark, rest) => mark !== "/" || /^ ?\d/.test(rest) || !/\d.*\bor\b/.test(line));
  let routine = 0;
  const blows = parts
    .filter((part) => !/^(?:see|each|all|usually)\b/i.test(part.text) || /\(\d/.test(part.text))
    .map((part) => blowOf(sheet, part.text, part.or ? ++routine : routine));
  const [only] = blows;
  return only && blows.length === 1 && total && only.count === 1 ? [{ ...only, count: Number(total) }] : blows;
}

/** What a damage line says besides the blow's own name. */
function besides(blow: Blow, words: string): string {
  const stems = stemsOf(blow.name);
  return words.replace(/ ?\p{L}+/gu, (word) => (stems.includes(singular(word.trim().toLowerCase())) ? "" : word));
}

const withDamage = (blow: Blow, { dice, words }: Damage, count = blow.count): Blow => ({
  ...blow,
  count,
  dice,
  rider: `${blow.rider} ${dice ? besides(blow, words) : words}`.trim(),
  // "3d8 or slow" only repeats the attack line.
  told: dice !== undefined || besides(blow, words).trim() !== "",
});

/** The damage that names the most of this blow's words. */
function namedFor(blow: Blow, damages: Damage[]): Damage | undefined {
  const stems = stemsOf(blow.name);
  const scores = damages.map(({ words }) => stemsOf(words).filter((stem) => stems.includes(stem)).length);
  const best = Math.max(0, ...scores);
  return best > 0 ? damages[scores.indexOf(best)] : undefined;
}

/** "1d3/1d3/1d8" gives each blow of "2 claws, bite" its own. */
function oneEach(blows: Blow[], damages: Damage[]): Blow[] {
  const left = [...damages];
  return blows.flatMap((blow) => {
    const own = left.splice(0, blow.count).map((damage) => withDamage(blow, damage, 1));
    const dice = [...new Set(own.map((each) => each.dice))];
    return dice.flatMap((kind) => {
      const alike = own.filter((each) => each.dice === kind);
      const last = alike.at(-1);
      return last ? { ...last, count: alike.length } : [];
    });
  });
}

function paired(sheet: Sheet, blows: Blow[], damages: Damage[]): Blow[] {
  const named = blows.map((blow) => namedFor(blow, damages));
  const free = damages.filter((damage) => !named.includes(damage));
  const unnamed = blows.filter((_, index) => !named[index]);
  if (unnamed.length === blows.length && blows.reduce((sum, { count }) => sum + count, 0) === free.length)
    return oneEach(blows, free);
  if (unnamed.reduce((sum, { count }) => sum + count, 0) === free.length)
    return blows.flatMap((blow, index) => {
      const damage = named[index];
      return damage ? withDamage(blow, damage) : oneEach([blow], free.splice(0, blow.count));
    });
  const [first] = blows;
  if (
    first &&
    blows.length === 1 &&
    damages.length > 1 &&
    damages.length < first.count &&
    !/\bor\b/i.test(sheet.text("damage"))
  ) {
    sheet.remark(`${first.count} blows share ${quoted(sheet.text("damage"))}: those left over deal the first damage.`);
    return damages.map((damage, index) => withDamage(first, damage, index ? 1 : first.count - damages.length + 1));
  }
  const sole = damages.length === 1 && unnamed.length === blows.length ? damages[0] : undefined;
  const result = blows.map((blow, index) => {
    const damage = named[index] ?? free.shift() ?? (blow.routine === 0 ? sole : undefined);
    return damage ? withDamage(blow, damage) : blow;
  });
  // "1 bite + hug" with "2d6 hug": the hug is for the DM to rule on when the bite hits.
  for (const [index, blow] of result.entries()) {
    const added = namedFor({ ...blow, name: blow.rider }, free);
    if (!added?.dice) continue;
    result[index] = { ...blow, rider: `${blow.rider} (${added.dice})` };
    free.splice(free.indexOf(added), 1);
  }
  if (free.some(({ dice }) => dice))
    sheet.remark(
      `Not all of the damage ${quoted(sheet.text("damage"))} belongs to an attack. The rest is in the notes.`,
    );
  return result;
}

export function routinesOf(sheet: Sheet): Blow[] {
  const line = sheet.text("damage");
  if (/^unclear columns/.test(line)) sheet.expected("damage", "one value for each column");
  if (/^unclear columns/.test(sheet.text("attacks"))) sheet.expected("attacks", "one value for each column");
  if (/^(?:0|-|none|nil)$/i.test(sheet.text("attacks"))) return [];
  const parts = listed(
    line,
    (mark, rest) => mark !== "+" && !(mark === "or" && /^ (?:by |as )?weapon/i.test(rest)),
  ).map(({ text }) => text);
  const isForAll = (part: string) => /^(?:\+|(?:all|each|plus|and)\b)/i.test(part);
  const forAll = [...parts, ...sheet.text("attacks").split(", ").slice(1)].filter(isForAll).join(" ");
  const damages = parts.filter((part) => !isForAll(part) && !/^(?:see .*|-|none|nil)$/i.test(part)).map(damageIn);
  const blows = sheet.text("attacks") ? blowsIn(sheet) : damages.map(() => blowOf(sheet, "1", 0));
  const open = blows.some(({ dice }) => dice) ? blows : paired(sheet, blows, damages);
  return open.filter(({ count }) => count > 0).map((blow) => ({ ...blow, rider: `${blow.rider} ${forAll}`.trim() }));
}
