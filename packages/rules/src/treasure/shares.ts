import type { Coins, Game, Hero } from "@scarlet/events";
import { isHero, nameOf } from "../creatures/creature.ts";
import { isDead } from "../harm/harm.ts";
import { isSeen } from "../map/index.ts";
import type { Play } from "../play/play.ts";
import { refuse } from "../play/refusal.ts";
import { heroNamed } from "./books.ts";
import { addCoins, listCoins, purseOf, worthOfCoins } from "./coins.ts";

export const partyHeroes = (game: Game): Hero[] =>
  game.creatures
    .filter(isHero)
    .filter(({ side }) => side === "party")
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));

/** Who shares in coin and experience, unless the DM says otherwise. */
export const sharers = (game: Game): Hero[] => partyHeroes(game).filter((hero) => !isDead(hero) && isSeen(game, hero));

export function sharersNamed(play: Play, ids: string[] | undefined): Hero[] {
  const heroes = ids ? [...new Set(ids)].map((id) => heroNamed(play, id)) : sharers(play.game);
  return heroes.length > 0 ? heroes : refuse("There is no living hero here to take a share.");
}

/** Equal shares. Each odd coin, dearest first, goes to whoever has had least, and in a tie to the poorer. */
export function sharesOf(game: Game, coins: Coins, heroes: Hero[]): { hero: Hero; coins: Coins }[] {
  const shares = heroes.map((hero) => ({
    hero,
    coins: {},
    extra: 0,
    held: worthOfCoins(game, purseOf(hero, "treasure")),
  }));
  const piles = listCoins(coins).map(([coin, count]) => ({ coin, count, worth: worthOfCoins(game, { [coin]: 1 }) }));
  for (const { coin, count, worth } of piles.sort((a, b) => b.worth - a.worth)) {
    const queue = shares.toSorted((a, b) => a.extra - b.extra || a.held - b.held);
    for (const [place, share] of queue.entries()) {
      const odd = Number(place < count % queue.length);
      share.coins = addCoins(share.coins, { [coin]: Math.floor(count / queue.length) + odd });
      share.extra += odd * worth;
    }
  }
  return shares.map(({ hero, coins: share }) => ({ hero, coins: share }));
}
