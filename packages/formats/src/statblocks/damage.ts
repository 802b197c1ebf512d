const SIDES = [4, 6, 8, 10, 12, 20, 3, 2];
const DICE = String.raw`\d{0,2}d[1-9]\d{0,2}(?: ?[-+] ?\d{1,2}(?![\dd]))?(?: ?[×x] ?\d{1,2}\b)?`;
const AMOUNT = new RegExp(
  String.raw`(?<![\p{L}\d])(?:(${DICE})|(\d{1,2}) ?- ?(\d{1,3})(?: ?\+ ?(\d\d?)(?![\dd]))?)(?!\d)`,
  "iu",
);
/** More dice on the same blow, unless they come later or only sometimes. */
const EXTRA = new RegExp(
  String.raw`^[\p{L} ]{0,20}\+ ?(${DICE})(?![\d/]| ?[\p{L} ]{0,20}\b(?:if|per|each|every|when|on)\b)`,
  "iu",
);

/** Old books give the least and the most: 2-8 is 2d4, and 2-7 is 1d6+1. */
function diceFor(least: number, most: number): string | undefined {
  if (most <= least) return undefined;
  if (least === 1 || SIDES.includes(most / least)) return `${least}d${most / least}`;
  for (let count = 1; count <= 10; count++) {
    const [sides, bonus] = [(most - least) / count + 1, least - count];
    if (SIDES.includes(sides)) return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
  }
}

const compact = (dice: string) => dice.toLowerCase().replaceAll(" ", "").replace(/[×x]/, "*").replace(/^d/, "1d");

/** What one blow does: its dice if it has any, and the words left around them. */
export interface Damage {
  dice?: string;
  words: string;
}

export function damageIn(text: string): Damage {
  const found = AMOUNT.exec(text);
  if (!found) {
    const flat = /^\d{1,2}(?=$| ?\+| (?!(?:to|or|in|per|x) )\p{L})(?: (?:hp|points?)\b)?/u.exec(text);
    return flat ? { dice: String(Number.parseInt(flat[0], 10)), words: text.slice(flat[0].length) } : { words: text };
  }
  const [read, written, least, most, bonus] = found;
  const dice = written ? compact(written) : diceFor(Number(least), Number(most))?.concat(bonus ? `+${bonus}` : "");
  if (!dice || dice.startsWith("0")) return { words: text };
  const after = text.slice(found.index + read.length);
  const extra = EXTRA.exec(after)?.[1];
  return {
    dice: extra ? `${dice}+${compact(extra)}` : dice,
    words: `${text.slice(0, found.index)}${extra ? after.replace(/\+[^+]*/, "") : after}`.trim(),
  };
}
