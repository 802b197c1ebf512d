const NUMBER = /^[-+]? ?\d/;
const COUNTED = /^[[(]?\d|^[\p{L} ]{2,30}\(\d/u;
const SAVE = /^\d|^[a-z]{1,2} ?\d|^(?:nm|nh|normal|fighter|cleric|thief|magic|dwarf|elf|halfling)\b/i;
const NEEDS_COLON = /(?!)/;

/** Each line of a stat block: what books call it, and how its value must begin when no colon marks it as one. */
const FIELDS = {
  name: ["name|monster|creature", NEEDS_COLON],
  ascending: ["aac|asc(?:ending|\\.)? (?:ac|armou?r class)", NUMBER],
  armour: ["armou?r class|a\\.c\\.|ac|dac|desc(?:ending|\\.)? (?:ac|armou?r class)", NUMBER],
  hitDice: ["hit dice|hit die|h\\.d\\.|hd", /^(?:< ?)?\d/],
  hitPoints: ["hit points|hp", NUMBER],
  thac0: ["thac[0oø]|to hit ac 0", NUMBER],
  attackBonus: ["attack bonus|hit bonus|bab|ab|to hit", NUMBER],
  damage: ["damage/attacks?|damage|dmg|dam|dg|d", /^d?\d|^(?:by )?weapon/i],
  attacks: ["(?:no\\.?|number|#) of attacks|# ?(?:attacks?|atk|att?)|attacks?|atks?|att|at", COUNTED],
  move: ["movement rate|movement|move|speed|mv", /^\d|^\(?(?:fly|swim) \d/i],
  save: ["saving throws?|saves? as|saves?|sv|st", SAVE],
  morale: ["morale|ml|mor", /^\d|^n\/a/i],
  xp: [
    "(?:challenge level|level|cl|hde)/ ?xp(?: value)?|experience(?: points| yielded| value)?|xp value|x\\.p\\.|xpv|xp|exp",
    /^\d|^[ab]\/\d/i,
  ],
  hoard: ["hoard class|hoard|treasure type|treasure|tt|hc", /^(?:[A-Z]{1,5}|None|Nil)\b(?! [a-z])|^\d/],
  appearing: ["(?:no\\.?|number|#) ?(?:appearing|app\\.?|encountered|enc\\.?)|na", NUMBER],
  alignment: ["alignment|al", /^(?:[LNC][GNE]?|any|law|lawful|neutral|neutrality|chaos|chaotic)\b/i],
  frequency: ["frequency", NEEDS_COLON],
  special: ["special attacks?|special abilities|specials?|sa", NEEDS_COLON],
  defences: ["special defen[cs]es?|sd", NEEDS_COLON],
} satisfies Record<string, [string, RegExp]>;

export type Field = keyof typeof FIELDS;

const NAMES = Object.keys(FIELDS) as Field[];
// Wrapped text can break a line in the middle of a label.
const PATTERNS = NAMES.map((field) => FIELDS[field][0].replaceAll(" ?", "\\s?").replaceAll(" ", "\\s"));
const ANY_LABEL = new RegExp(`(?<![\\p{L}\\d'/])(?:(${PATTERNS.join(")|(")}))(?![\\p{L}'])(\\.? ?[:=\\t])?`, "giu");

/** A label that is followed by a value. */
export interface Label {
  field: Field;
  /** As it was written. */
  words: string;
  from: number;
  /** Where its value begins. */
  to: number;
  colon: boolean;
}

/** Every place where a line of a stat block might begin. Some will turn out to be prose. */
export function* labelsIn(text: string): Generator<Label> {
  for (const match of text.matchAll(ANY_LABEL)) {
    const place = NAMES.findIndex((_, index) => match[index + 1] !== undefined);
    const [field, words, from] = [NAMES[place], match[place + 1], match.index];
    if (!field || !words) continue;
    const to = from + match[0].length;
    const colon = match[NAMES.length + 1] !== undefined;
    const value = text.slice(to, to + 40).trimStart();
    const setOff = /(?:^|[\n,;:•|(\t.-]) ?$/.test(text.slice(Math.max(0, from - 2), from));
    const shouted = words !== words.toLowerCase();
    // "D12 W13" is a saving throw, "at 10 feet" is prose, and "6 hp" ends a value.
    const isProse = !colon && (words === "at" || (field === "damage" && /\d/.test(text[to] ?? "")));
    const isLabel =
      colon ||
      /^(?:#|atk|att$)/i.test(words) ||
      (FIELDS[field][1].test(value) && (setOff || shouted || /^(?:ac|hd|ml|xp)$/.test(words)));
    if (isLabel && !isProse) yield { field, words: words.replace(/\s/g, " "), from, to, colon };
  }
}

export const isLabel = (cell: string): boolean => {
  const [label] = labelsIn(`${cell}:`);
  return label?.from === 0 && label.to > cell.length;
};
