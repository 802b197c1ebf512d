import type { CommandOf, CreatureCommand, GameCommand, HeroCommand } from "@scarlet/events";
import { act, isCreatureCommand, obstacle } from "./actions/creature-rules.ts";
import { targetsOf } from "./actions/permission.ts";
import { bestiaryOrders } from "./bestiary/keeping.ts";
import { torchOrders } from "./campaign/torches.ts";
import { addingOrders } from "./creatures/adding.ts";
import { fightOrders } from "./encounter/fight.ts";
import { moraleOrders } from "./encounter/morale.ts";
import { isHeroCommand, performHeroCommand } from "./heroes/hero-commands.ts";
import { searchOrders } from "./heroes/secret-doors.ts";
import { creatureOrders } from "./overruling/creature-orders.ts";
import { logAllowed } from "./overruling/log-overrule.ts";
import { tableOrders } from "./overruling/table-orders.ts";
import type { Play } from "./play/play.ts";
import type { Orders } from "./play/rule.ts";
import { restOrders } from "./rest/rest.ts";
import { rollOrders } from "./saves/saves.ts";
import { soloOrders } from "./solo/encounters.ts";
import { pressingOrders } from "./solo/pressing-on.ts";
import { awardOrders } from "./treasure/awards.ts";
import { hoardOrders } from "./treasure/hoards.ts";
import { purseOrders } from "./treasure/purses.ts";

type Order = Exclude<GameCommand, CreatureCommand | HeroCommand | CommandOf<"answer" | "cancelPrompt">>;

const ORDERS: Orders<Order["type"]> = {
  ...fightOrders,
  ...moraleOrders,
  ...rollOrders,
  ...restOrders,
  ...searchOrders,
  ...addingOrders,
  ...bestiaryOrders,
  ...creatureOrders,
  ...tableOrders,
  ...hoardOrders,
  ...awardOrders,
  ...purseOrders,
  ...torchOrders,
  ...soloOrders,
  ...pressingOrders,
  overrule(play, { command }) {
    const creature = play.now(command.creature);
    const refusal = obstacle(play.game, command);
    if (refusal) logAllowed(play, refusal, [creature, ...targetsOf(command).map((id) => play.now(id))]);
    act(play, command);
  },
};

export function perform(play: Play, command: GameCommand): void {
  if (isCreatureCommand(command)) act(play, command);
  else if (isHeroCommand(command)) performHeroCommand(play, command);
  else (ORDERS[command.type as Order["type"]] as (play: Play, command: GameCommand) => void)(play, command);
}
