import type { Attack, StatBlock } from "@scarlet/events";

/** "3+1", "1-1" or "½". */
export const hitDiceText = ({ count, bonus, fraction }: StatBlock["hitDice"]): string =>
  fraction ? "½" : `${count}${bonus > 0 ? "+" : ""}${bonus || ""}`;

export const attackText = ({ name, damage, count = 1, range }: Attack): string =>
  `${count > 1 ? `${count} × ` : ""}${name}${damage === "0" ? "" : ` ${damage}`}${range ? ` (${range} ft)` : ""}`;

/** "2 × Claw 1d3, Bite 1d8, or Boulder 2d8 (100 ft)". */
export const attacksText = (attacks: Attack[]): string =>
  attacks
    .map((attack, at) => `${at > 0 && attack.routine !== attacks[at - 1]?.routine ? "or " : ""}${attackText(attack)}`)
    .join(", ");

/** A monster on one line, and each remark on a line under it. */
export function describeMonster({ block, remarks }: { block: StatBlock; remarks: string[] }): string {
  const { name, armorClass, hitDice, attacks, speed, morale, xp, abilities = [] } = block;
  const lines = [
    `AC ${armorClass}`,
    `HD ${hitDiceText(hitDice)}`,
    attacksText(attacks),
    `move ${speed} ft`,
    `morale ${morale}`,
    xp !== undefined && `XP ${xp}`,
    abilities.map((ability) => ability.name).join(", "),
  ];
  return [`${name}: ${lines.filter(Boolean).join("; ")}`, ...remarks].join("\n  ");
}
