import { base, ruling, setting, type WrittenChapter } from "./writing.ts";

export const RICHES: WrittenChapter = {
  title: "Load, coin and experience",
  write: (number) => [
    {
      id: "load",
      title: "Load",
      says: [
        `Your everyday gear is all in one backpack, which costs nothing, is refilled whenever you are in town, and has room for ${number("packPotions")} potions. You do not weigh it. You weigh only loot.`,
        `The pack alone is a light load. ${number("moderatePounds")} lb of loot makes that moderate, and ${number("heavyPounds")} lb heavy. For each point of STR bonus you can take ${number("strongPounds")} lb more before either.`,
        "An action gets the pack off your back, along with the loot inside. If you are surprised, you have had no time to.",
        ruling(
          "Without the pack, whatever you still hold is one step lighter than it would be with it. Shouldering the pack again is an action too.",
        ),
        ruling(
          `With a STR penalty you are heavily loaded by any armour at all, or by more than ${number("weakPounds")} lb of loot.`,
        ),
        "A spellbook has weight. Maps, holy symbols, potions and spell components have none.",
      ],
      see: ["light-load", "moderate-load", "heavy-load"],
    },
    {
      id: "coins",
      title: "Coins",
      says: [
        "Gold coins are called royals, and silver ones chroma. Coins and gems weigh on you like any other loot, and lie in the pack.",
        "Copper gains worth as it ages, from shiny through red and dark to aqua. A money changer pays for that, better in a city than in a town, and will also buy by weight. Shopkeepers, mages and clerics take all copper alike.",
        ruling(
          "Only whole lots are changed, and the odd coins stay in your purse. The worth of an unpriced gem is our number.",
        ),
      ],
    },
    {
      id: "treasure",
      title: "Treasure and wealth",
      says: [
        "You keep two purses. What you risked your neck for is treasure, and all other money is wealth.",
        "Treasure turns into experience as you spend it, and not before. Spending wealth teaches you nothing.",
        setting("Miller’s rate for shiny copper is far below its worth, so change your copper before you spend it."),
        ruling(
          "Copper of every grade earns as shiny does. Changing money is not spending: it earns nothing, and what you get back is still treasure.",
        ),
        "Paying a bribe earns experience like any purchase. Should the coins come back to you, they come back as wealth.",
      ],
      see: ["coins", "experience"],
    },
    {
      id: "experience",
      title: "Experience",
      says: [
        ruling("The heroes take equal shares of what a beaten monster is worth. Nothing is lost to rounding."),
        base("A monster whose stat block names no figure is valued by its hit dice."),
        "If your race earns more or less than others, that holds for treasure as much as for monsters.",
      ],
      see: ["levels", "treasure"],
    },
    {
      id: "sessions",
      title: "The record of a game session",
      says: [
        "Number each evening of play and note its date, its hours and the campaign’s hours so far, along with what happened and who rose a level.",
      ],
    },
  ],
};
