const PROSE = "It keeps to the wet places, and whoever it bites must save against poison or die. ".repeat(10);

const LAYOUTS = [
  (n: number) =>
    `Beast ${n}\nArmor Class: 15\nHit Dice: 3+1*\nNo. of Attacks: 2 claws, 1 bite\nDamage: 1d3 claw, 1d8 + poison bite\nMovement: 40'\nSave As: Fighter: 2\nMorale: 9\nXP: 145\n\n${PROSE}\n\n@@`,
  (n: number) =>
    `## Beast ${n}\n\n| Armour Class | 5 [14] |\n| --- | --- |\n| Hit Dice | 4* (18hp) |\n| Attacks | 2 × claw (1d3), 1 × bite (1d8 + poison) |\n| Movement | 120’ (40’) |\n| Morale | 9 |\n| XP | 125 |\n\n- **Poison:** ${PROSE}`,
  (n: number) => `Beast ${n}: HD 4; AC 4[15]; Atk 2 claws (1d6); Save 13; Move 9; CL/XP 6/400.\n\n${PROSE}`,
];

/** Stat blocks in three layouts, each with a paragraph of prose. */
export const bookOf = (blocks: number) => Array.from({ length: blocks }, (_, n) => LAYOUTS[n % 3]?.(n)).join("\n\n");
