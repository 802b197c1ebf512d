import { base, ruling, setting, type WrittenChapter } from "./writing.ts";

export const RICHES: WrittenChapter = {
  title: "Load, coin and experience",
  write: (number) => [
    {
      id: "load",
      title: "Load",
      says: [
        "Your everyday gear is all in one backpack, which costs nothing, is refilled whenever you are in town, and has room for five potions. You do not weigh it. You weigh only loot.",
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
        "Gold coins are royals, and silver ones, at a tenth of the worth, are chroma. A pound is 100 royals, 250 chroma, 450 copper or 1,000 gems.",
        "Copper is worth more as it ages, from shiny through red and dark to aqua. In that order a city’s changers want 75, 56, 45 or 30 for a royal, and a town’s want 85, 65, 50 or 40. Sold by weight, a pound fetches 6, 8, 10 or 15 royals.",
        "Across a shop counter it takes 100 copper to make a royal. Mages and clerics will settle for 80 to 90.",
      ],
    },
    {
      id: "treasure",
      title: "Treasure and wealth",
      says: [
        "You keep two purses. What you risked your neck for is treasure, and all other money is wealth.",
        "Treasure turns into experience as you spend it, and not before. A royal brings a point, a chroma a tenth, and a shiny copper a thousandth. Wealth brings none.",
        setting("That rate for copper is Miller’s, and it is poor, so change your copper before you spend it."),
        ruling("Changing money is not spending: it earns nothing, and what you get back is still treasure."),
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
