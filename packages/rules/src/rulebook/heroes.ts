import { CLASSES, wordsOf } from "@scarlet/events";
import { CORE_CLASSES } from "../creatures/classes.ts";
import { titleOf } from "../creatures/creature.ts";
import { base, ruling, setting, type WrittenChapter } from "./writing.ts";

const SUBCLASSES = CORE_CLASSES.map((core) => {
  const branches = wordsOf(CLASSES).filter((name) => name !== core && CLASSES[name] === core);
  return `${titleOf(core)}: ${branches.map(titleOf).join(", ")}.`;
}).join(" ");

export const HEROES: WrittenChapter = {
  title: "Heroes",
  kinds: ["feature"],
  write: () => [
    {
      id: "scores",
      title: "Making a hero",
      says: [
        base(
          "Roll four d6 six times, keeping the best three of each, and hand the totals to STR, DEX, CON, INT, WIS and CHA as you see fit. A hero is outstanding at something: if nothing came to 16, raise one score to it.",
        ),
        "You may also type in scores that you already have. Your purse starts with 3d6 × 10 royals, which is wealth and not treasure.",
      ],
      see: ["classes", "races", "traits"],
    },
    {
      id: "classes",
      title: "Classes",
      says: [
        "You begin with the hit points of two levels, 0 and 1, and your CON modifier is added to each as it is to every level after.",
        ruling("No level gives less than 1 hit point."),
        base(
          "With three levels in a core class behind you, you can branch out: into one of its subclasses, or into a different core class.",
        ),
        base(`The subclasses are these. ${SUBCLASSES}`),
        "A subclass takes its row below from its parent, but a Paladin’s levels improve attacks as a Fighter’s do. All your levels together are your overall level.",
        ruling(
          "For your attack bonus, pool the levels that share a row, divide by that row’s levels per +1, and round up. Then add the rows.",
        ),
      ],
    },
    {
      id: "traits",
      title: "Traits",
      says: [
        "A trait is anything true of your hero, in your own words, with a bonus for the checks and saves where it would help.",
        "You have six points to share among them at first, and earn another with each level. A point can be cashed in for 3 hit points instead, though only one of the original six.",
        "Until overall level 10 a single trait stops at +3. Thieves are free of that limit.",
      ],
      see: ["checks", "offers"],
    },
    {
      id: "levels",
      title: "Gaining levels",
      says: [
        "You rise when your experience reaches the next row below. The jump at level 14 is in Miller’s table, and we have left it there.",
        ruling("Beyond the table, the step up to a level costs that level in thousands."),
        "Your scores creep upwards as you go. With each new level, roll six d4, one for each score. A 1 moves that score 25% of the way to its next point and any other face moves it 10%. Progress beyond 100% is kept.",
        setting("The dice can fall on the scores in order, with one exchange, or wherever the player likes."),
        "Every fourth overall level, as far as level 50, also gives you a whole point to put on any score.",
      ],
      see: ["experience", "deeds"],
    },
  ],
};

export const RACES: WrittenChapter = {
  title: "Races",
  kinds: ["race"],
  write: () => [
    {
      id: "races",
      title: "Races and their classes",
      says: [
        "Some callings are closed to some peoples. There are no Paladins among aboleth spawn, beastmen, geppettin or wolfen, and no Magic-Users among beastmen, shou or wolfen. Halflings, mandrakes and mousefolk are never Necromancers; geppettin and mousefolk are never Barbarians; and a mandrake is never a Thief.",
      ],
      see: ["readings"],
    },
  ],
};
