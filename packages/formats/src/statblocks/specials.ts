// Turns the usual special attacks and defences into the effect language, where the words leave no doubt.
import { type Area, ATTRIBUTES, DAMAGE_TYPES, type Duration, type Power, type Step } from "@scarlet/events";
import {
  breath,
  drain,
  immunity,
  inflict,
  ONLY_MAGIC,
  ONLY_SILVER,
  PETRIFY,
  POISON,
  paralyse,
  regeneration,
  resist,
  STONE_GAZE,
  scorch,
  UNDEAD,
} from "@scarlet/rules/bestiary";
import type { Blow } from "./blows.ts";
import { damageIn } from "./damage.ts";
import type { Sheet } from "./sheet.ts";

const STONE = /petrif|(?:turn|turned|turns) (?:\p{L}+ ){0,3}to stone/iu;
const KINDS: Record<string, string> = { electricity: "lightning", flame: "fire", frost: "cold", steam: "fire" };
const KIND = new RegExp(
  `\\b(?:${[...DAMAGE_TYPES, ...Object.keys(KINDS), "sleep", "charm", "disease"].join("|")})\\b`,
  "gi",
);
const kindsIn = (text: string) => [
  ...new Set(
    text
      .toLowerCase()
      .match(KIND)
      ?.map((word) => KINDS[word] ?? word),
  ),
];

/** What is said of a monster besides its numbers. */
export interface Lore {
  /** The items of its "Special" lines. */
  listed: string[];
  /** Those, and then its paragraphs. */
  lines: string[];
}

const about = ({ lines }: Lore, topic: RegExp) => lines.filter((line) => topic.test(line)).join(" ");

function poisonOf(sheet: Sheet, lore: Lore): Step | undefined {
  const said = about(lore, /poison|venom/i).replace(/immun[^.]*/gi, "");
  if (
    /\bor (?:be (?:slain|killed)|die)\b|causes death|lethal|deadly|fatal/i.test(said) &&
    !/non-?(?:lethal|fatal)/i.test(said)
  ) {
    const bonus = /([-+]\d) (?:bonus|penalty|to save|save)|(?:at|bonus of|penalty of) (?:a )?([-+]\d)/i.exec(said);
    const amount = bonus?.[1] ?? bonus?.[2];
    return amount ? { ...POISON, bonus: String(Number(amount)) } : POISON;
  }
  if (said.length > 40) return undefined;
  sheet.remark("Nothing says what its poison does: taken as save or die.");
  return POISON;
}

function paralysisOf(sheet: Sheet, lore: Lore): Step {
  const [, count, unit] = /\b(\d{1,2}d[1-9]\d?|\d{1,2}) (turns|rounds)/i.exec(about(lore, /paraly/i)) ?? [];
  const lasts: Duration | undefined = count ? { unit: /^t/i.test(unit ?? "") ? "turns" : "rounds", count } : undefined;
  if (!lasts) sheet.remark("Nothing says how long its paralysis lasts: it holds until you remove it.");
  return /\belves\b[^.]{0,60}(?:immune|unaffected)/i.test(about(lore, /elves/i))
    ? { do: "if", unless: ["elf"], steps: [paralyse(lasts)] }
    : paralyse(lasts);
}

/** The author's own form: "Constitution-based save vs DC 12 or slowed". */
function saveAgainst(text: string): Step | undefined {
  const [, attribute, difficulty, state] =
    /\b(str|dex|con|int|wis|cha)[^.]{0,30} dc (\d\d?) or (?:be )?(slowed|stuck|blind|asleep|afraid|charmed)/i.exec(
      text.toLowerCase(),
    ) ?? [];
  const known = ATTRIBUTES.find((each) => each === attribute);
  return known && state ? { ...resist(known, inflict(state)), difficulty } : undefined;
}

/** What a hit does besides damage. Words that are not understood go to the DM when it hits. */
export function onHitOf(sheet: Sheet, lore: Lore, blow: Blow, isOnly: boolean): Step[] {
  const own = blow.name.toLowerCase().slice(0, 4);
  const applies = (item: string) =>
    !/immun|resist|gaze|breath/i.test(item) &&
    (isOnly || (own && item.toLowerCase().includes(own)) || /special/i.test(blow.rider));
  const rider = /breath|gas\b/i.test(blow.rider) ? "" : blow.rider;
  const said = [blow.name, rider, ...lore.listed.filter(applies)].join(" ");
  const levels = /\b(?:2|two) (?:\p{L}+ )?levels|double/iu.test(`${said} ${about(lore, /drain/i)}`) ? "2" : "1";
  const steps = [
    /poison|venom/i.test(said) && poisonOf(sheet, lore),
    /paraly/i.test(said) && paralysisOf(sheet, lore),
    STONE.test(said) && PETRIFY,
    /(?:energy|level|life) drain|drains? (?:\w+ ){0,2}levels?/i.test(said) && drain(levels),
    saveAgainst(said),
  ].flatMap((step) => step || []);
  const extra = blow.dice
    ? /(?:\+|\bplus\b|\band\b) ?(?![\d ]+(?:$|\D*\))|\d+ )(.+)/i.exec(blow.rider)?.[1]
    : blow.rider;
  const isPlain = !extra || /^(?:by |single |weapon|attack| |\+|\d)*$/i.test(extra);
  return steps.length > 0 || isPlain ? steps : [{ do: "note", text: extra }];
}

function breathOf(lore: Lore, blow: Blow): Power | undefined {
  const own = lore.lines.find((line) => /breath/i.test(line) && /\b(?:cone|line|cloud)\b/i.test(line)) ?? "";
  const shape = /\b(?:cone|line|cloud)\b/i.exec(own)?.[0].toLowerCase();
  const LONG = /\b(\d{2,3})(?:'| ?ft\.?| feet|-foot) (?:long|cone|line)/i;
  const feet = Number((LONG.exec(own) ?? LONG.exec(about(lore, new RegExp(`^${shape}:`, "i"))))?.[1]);
  if (!shape || !(feet >= 5)) return undefined;
  const said = `${blow.rider} ${own}`;
  const area: Area = { shape: shape === "cone" || shape === "line" ? shape : "square", feet };
  // A cloud much longer than it is wide is nearer to a line.
  const width = Number(/\b(\d{1,3})' wide/.exec(own)?.[1] ?? feet);
  if (shape === "cloud" && width * 2 < feet) area.shape = width <= 10 ? "line" : "cone";
  if (STONE.test(said)) return breath(own, area, PETRIFY);
  const dice = blow.dice ?? (/\dd\d/.test(own) ? damageIn(own).dice : undefined);
  if (!dice && !/(?:current|remaining) (?:hit points|hp)/i.test(about(lore, /breath/i))) return undefined;
  return breath(own, area, scorch(kindsIn(own)[0], dice));
}

/** A listed attack that takes no roll to hit. Undefined if it is not understood. */
export function powerOf(lore: Lore, blow: Blow): Power | undefined {
  if (/breath/i.test(blow.name)) return breathOf(lore, blow);
  return /gaze/i.test(blow.name) && STONE.test(`${blow.name} ${blow.rider} ${about(lore, /gaze/i)}`)
    ? STONE_GAZE
    : undefined;
}

export const isUndead = ({ listed, lines }: Lore): boolean =>
  listed.some((item) => /^undead/i.test(item)) ||
  lines.some((line) => /^undead\b|\b(?:are|is an?|(?:like|as with) (?:all|other|most)) undead\b/i.test(line));

function wardOf(sheet: Sheet, lore: Lore): Power | undefined {
  const ONLY =
    /\bonly (?:be )?(?:hit|harmed|hurt|damaged|struck) (?:by|with) ([^.]{0,60})|(?:hit|harmed|hurt|damaged|struck) only (?:by|with) ([^.]{0,60})|((?:silver or )?magic(?:al)? (?:or silver )?(?:weapons? )?)(?:is |are )?(?:required |needed )?to hit|immune to (non-?magic(?:al)?|normal) weapons/i;
  const means = ONLY.exec(lore.lines.join(". "))?.slice(1).find(Boolean) ?? "";
  const mark = /\(([ms])\)/i.exec(sheet.text("armour"))?.[1]?.toLowerCase();
  if (mark === "s" || /silver/i.test(means)) return ONLY_SILVER;
  return mark === "m" || /magic|^normal$/i.test(means) ? ONLY_MAGIC : undefined;
}

/** What protects it, and what its "Special" line gives it besides. */
export function naturesOf(sheet: Sheet, lore: Lore, undead: boolean): Power[] {
  // Prose hedges its immunities, so only a list or a labelled line that is nothing but one counts.
  const claims = [
    ...lore.listed,
    ...lore.lines.flatMap((line) => /^[\p{L} ]{0,20}immunity: ([^.]*)/iu.exec(line)?.[1] ?? []),
  ];
  const immune = claims
    .flatMap((claim) => claim.split(";"))
    .filter((claim) => /^ ?(?:immun\w+ to|un(?:harmed|affected) by)/i.test(claim))
    .filter((claim) => !/except|only|non-?magic|normal|most|half|own/i.test(claim))
    .flatMap(kindsIn);
  const healing = about(lore, /regenerat/i);
  const healed = /\b(\d{1,2}) ?(?:hp|hit points?)(?: of damage)? ?(?:\/|per|a|each|every) ?round/i.exec(healing)?.[1];
  const gazes = lore.listed.some((item) => /gaze/i.test(item) && STONE.test(item));
  return [
    undead && UNDEAD,
    wardOf(sheet, lore),
    immune.length > 0 && immunity(...new Set(immune)),
    healed && regeneration(healed, ...kindsIn(healing).filter((kind) => kind === "fire" || kind === "acid")),
    gazes && STONE_GAZE,
  ].flatMap((power) => power || []);
}
