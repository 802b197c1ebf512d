import type { StatBlock } from "@scarlet/events";
import { isBasicFantasy } from "./armour.ts";
import { quoted, type Sheet } from "./sheet.ts";

const NOTHING = /^(?:|-+|n\/?a|none|nil|special|varies|variable|see (?:below|text|above).*)$/i;
const [FEARLESS, STEADY, WALKING] = [12, 8, 30];

const optional = <K extends string>(key: K, value: number | undefined) =>
  (value === undefined || Number.isNaN(value) ? {} : { [key]: value }) as Partial<Record<K, number>>;

function diceOf(sheet: Sheet): StatBlock["hitDice"] {
  const text = sheet.text("hitDice");
  const isSmall =
    /^(?:[13] ?\/ ?[248](?!\d)|0?[.,]\d|0(?!\d)|< ?1|less than)|^(?:\d|1?d[2-7]|1-[2-7]) ?(?:hp|hit p)|^1?d[2-6](?![\d+])/i;
  if (isSmall.test(text)) return { count: 1, bonus: 0, fraction: true };
  const [read, dice = "", sign, amount] =
    /^(\d{1,3})(?:d\d{1,2})?(?![\p{L}\d]|[.,]\d)(?: ?(\+|-|to) ?(\d{1,3})(?![\dd]))?/iu.exec(text) ??
    sheet.expected("hitDice", "a number of dice, such as 3+1");
  const [count, other, rest] = [Number(dice), Number(amount ?? 0), text.slice(read.length)];
  if (!sign && /^ ?(?:hp|hit p)/i.test(rest)) {
    const reckoned = Math.max(1, Math.round(count / 4.5));
    sheet.remark(`Hit dice are given as ${quoted(text)}: taken as ${reckoned}.`);
    return { count: reckoned, bonus: 0 };
  }
  const isRange = sign === "to" || (sign === "-" && other > count);
  if (isRange || /\d/.test(rest.replace(/\([^()]*\)/g, "")))
    sheet.remark(`Hit dice are ${quoted(text)}: taken as ${isRange ? count : read}.`);
  return { count, bonus: isRange || !other ? 0 : sign === "-" ? -other : other };
}

/** Hit dice, and the hit points and attack bonus that often stand with them. */
export function strengthOf(sheet: Sheet): Pick<StatBlock, "hitDice" | "hitPoints" | "attackBonus"> {
  const text = sheet.text("hitDice");
  const points =
    /^(\d{1,4})(?: each)?$/.exec(sheet.text("hitPoints")) ??
    /(?:^|\()(\d{1,4}) ?(?:hp|hit points?)\b|\(hp (\d{1,4})\)/i.exec(text);
  const listed =
    /^[-+]?\d{1,2}\b/.exec(sheet.text("attackBonus"))?.[0] ??
    /^\+\d{1,2}\b/.exec(sheet.text("attacks"))?.[0] ??
    /\((\+\d{1,2})\)/.exec(text)?.[1];
  // A hit here needs 20 against armour class 0, one more than the bonus printed beside a THAC0 assumes.
  const thac0 = /^\d{1,2}\b/.exec(sheet.text("thac0"))?.[0];
  return {
    hitDice: diceOf(sheet),
    ...optional("hitPoints", Number(points?.[1] ?? points?.[2]) || undefined),
    ...optional("attackBonus", thac0 ? 20 - Number(thac0) : Number(listed)),
  };
}

export function moraleOf(sheet: Sheet, isMindless: boolean): number {
  const text = sheet.text("morale");
  if (NOTHING.test(text)) {
    const morale = text || isMindless ? FEARLESS : STEADY;
    sheet.remark(`${text ? `Morale is ${quoted(text)}` : "No morale is given"}: taken as ${morale}.`);
    return morale;
  }
  const [read, digits] = /^(?:\p{L}+ \()?(\d{1,2})(?![\dd%]|\.\d)/u.exec(text) ?? sheet.expected("morale", "a number");
  const morale = Number(digits);
  if (/\d/.test(text.slice(read.length))) sheet.remark(`Morale is ${quoted(text)}: taken as ${morale}.`);
  if (morale > FEARLESS) sheet.remark(`Morale ${morale} is above what 2d6 can roll, so it never breaks.`);
  return morale;
}

export function awardOf(sheet: Sheet): Pick<StatBlock, "xp"> {
  const whole = sheet.text("xp");
  if (NOTHING.test(whole)) {
    sheet.remark("No XP is given: it will be worked out from the hit dice.");
    return {};
  }
  const text = sheet.isCalled("xp", /\//) ? whole.replace(/^[^/]{0,30}\/ ?/, "") : whole;
  const [read] =
    /^(?:\d{1,3}(?:[,.' ]\d{3})+|\d{1,9})(?![\dd]|[.,]\d|k\b)/.exec(text) ?? sheet.expected("xp", "a number");
  const xp = Number(read.replace(/\D/g, ""));
  if (/\d/.test(text.slice(read.length))) sheet.remark(`XP is ${quoted(whole)}: taken as ${xp}.`);
  return { xp };
}

/** The level that it saves as. A bare target number says nothing of that, and hit dice serve instead. */
export function saveOf(sheet: Sheet): Pick<StatBlock, "saveAs"> {
  const text = sheet.text("save");
  if (/^n[mh]\b|\(n[mh]\)|^normal|^0.level/i.test(text)) return { saveAs: 0 };
  const level =
    /W ?\d/.test(text) || /^see/i.test(text) ? /\(\D{0,20}(\d{1,2})\)/ : /^\p{L}[\p{L} :-]{0,20}(\d{1,2})\b/u;
  return optional("saveAs", Number(level.exec(text)?.[1]));
}

/** Feet in a round, from one rate such as `120' (40')`, `40'` or the inches of `12"`. */
function feetOf(sheet: Sheet, rate: string): number | undefined {
  const [, first, unit = "", second] = /(\d{1,4}) ?('|"|ft|feet)?\.?(?: ?\((\d{1,4}))?/i.exec(rate) ?? [];
  if (!first) return undefined;
  const value = Number(first);
  // Its brackets hold a turning distance.
  if (isBasicFantasy(sheet)) return value;
  if (second && Math.abs(value / 3 - Number(second)) < 1) return Number(second);
  const inInches = unit === '"' || (!unit && !/'|ft|feet/.test(sheet.text("move")) && (value < 30 || value % 10 !== 0));
  if (inInches) return (value * 10) / 3;
  if (value < 90) return value;
  sheet.remark(`A move of ${value} ft is taken to be for a turn, and a third of it for a round.`);
  return value / 3;
}

/** A flier moves at its best. */
export function speedOf(sheet: Sheet): { speed: number; flies: boolean } {
  const text = sheet.text("move");
  const apart = sheet.passage.notes.filter((line) => /^fly: ?\d/i.test(line));
  const rates = [...text.split(/[/,;]|(?=\b(?:fly|swim)\b:? \d)/i), ...apart.slice(0, 1)];
  const flight = rates.find((rate) => /\bfl(?:y|ying|ight)\b/i.test(rate));
  const feet = [rates.find((rate) => /\d/.test(rate)), flight].flatMap((rate) => (rate && feetOf(sheet, rate)) ?? []);
  const best = Math.max(...feet.map(Number));
  if (feet.length > 0) return { speed: best && Math.max(5, Math.round(best / 5) * 5), flies: flight !== undefined };
  sheet.remark(`${text ? `Movement is ${quoted(text)}` : "No movement is given"}: taken as ${WALKING} ft.`);
  return { speed: WALKING, flies: false };
}

const COINS = { royal: "royals", chroma: "chroma", copper: "shiny" } as const;

/** Coins as the game's author lists them. A treasure type's letter stays in the notes. */
export function hoardOf(sheet: Sheet): Pick<StatBlock, "hoard"> {
  const lines = sheet
    .text("hoard")
    .matchAll(/\b(\d{1,3}d[1-9]\d{0,2}(?: ?\+ ?\d{1,4})?|\d{1,6}) (royal|chroma|copper)s?(?: \((\d\d?)%[^()]*red)?/gi);
  const hoard = [...lines].map(([, dice = "", coin = "", red]) => ({
    coin: COINS[coin.toLowerCase() as keyof typeof COINS],
    dice,
    ...optional("redChance", Number(red)),
  }));
  return hoard.length > 0 ? { hoard } : {};
}
