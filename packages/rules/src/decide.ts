import {
  type AnyEvent,
  AUTOPILOT_SEAT,
  byId,
  type Command,
  type CommandOf,
  type CreatureCommand,
  fold,
  type Game,
  type GameCommand,
  type HeroCommand,
  type MapCommand,
  type Refusal,
  type State,
  type Viewer,
} from "@scarlet/events";
import { act, isCreatureCommand, obstacle, ruleObstacle } from "./actions/creature-rules.ts";
import { bestiaryOrders } from "./bestiary/keeping.ts";
import { torchOrders } from "./campaign/torches.ts";
import { addingOrders } from "./creatures/adding.ts";
import { creatureOf, NO_SUCH_CREATURE, nameOf } from "./creatures/creature.ts";
import type { Chance } from "./dice/chance.ts";
import { runSteps } from "./effects/steps.ts";
import { fightOrders } from "./encounter/fight.ts";
import { labelSeen } from "./encounter/joining.ts";
import { moraleOrders } from "./encounter/morale.ts";
import { checkHeroCommand, isHeroCommand, performHeroCommand } from "./heroes/hero-commands.ts";
import { searchOrders } from "./heroes/secret-doors.ts";
import { isSeen, lookAround, SCENE_COMMANDS } from "./map/index.ts";
import type { ActorStage } from "./map/map-stage.ts";
import { creatureOrders, logOverrule } from "./overruling/creature-orders.ts";
import { tableOrders } from "./overruling/table-orders.ts";
import type { Play, Surroundings } from "./play/play.ts";
import { answered, mayAnswer, openFrame, readAnswer, WITHDRAWN } from "./play/prompts.ts";
import { orRefusal, refuse } from "./play/refusal.ts";
import type { Orders } from "./play/rule.ts";
import { Run } from "./play/run.ts";
import { withoutSuperseded } from "./play/superseded.ts";
import { restOrders } from "./rest/rest.ts";
import { rollOrders } from "./saves/saves.ts";
import { comeUpon } from "./solo/ambush.ts";
import { checkBlindfold, isBlindfolded } from "./solo/blindfold.ts";
import { soloOrders } from "./solo/encounters.ts";
import { pressingOrders } from "./solo/pressing-on.ts";
import { letRunawaysGo } from "./solo/runaways.ts";
import { controls } from "./table/control.ts";
import { decideTable, isTableCommand, needsDm } from "./table/decide-table.ts";
import { awardOrders } from "./treasure/awards.ts";
import { checkHandling, isBelongingsCommand } from "./treasure/belongings.ts";
import { keepBooks } from "./treasure/books.ts";
import { hoardOrders } from "./treasure/hoards.ts";
import { purseOrders } from "./treasure/purses.ts";

export interface Decision {
  ok: true;
  events: AnyEvent[];
  /** The state after the events, which deciding has worked out anyway. */
  state: State;
}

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
    if (refusal)
      logOverrule(play, `allows what the rules refuse: "${refusal.replace(/\.$/, "")}"`, [
        creature,
        ...targetsOf(command).map((id) => play.now(id)),
      ]);
    act(play, command);
  },
};

function targetsOf(command: CreatureCommand): string[] {
  if (command.type === "attack") return [command.target];
  if (command.type === "use") return [...(command.targets ?? []), ...(command.dual?.targets ?? [])];
  return command.type === "fray" ? command.targets : [];
}

function perform(play: Play, command: GameCommand): void {
  if (isCreatureCommand(command)) act(play, command);
  else if (isHeroCommand(command)) performHeroCommand(play, command);
  else (ORDERS[command.type as Order["type"]] as (play: Play, command: GameCommand) => void)(play, command);
}

/** A creature that the sender cannot see does not exist for them, whatever they guessed its id to be. */
function checkSight(game: Game, actor: Viewer, command: CreatureCommand): void {
  if (actor.sight !== "dm")
    for (const id of [command.creature, ...targetsOf(command)])
      if (!isSeen(game, creatureOf(game, id))) refuse(NO_SUCH_CREATURE);
  const creature = creatureOf(game, command.creature);
  if (creature.hidden && targetsOf(command).length > 0) refuse(`Reveal ${nameOf(creature)} before it acts on anyone.`);
}

function checkAction(state: State, actor: Viewer, command: CreatureCommand): void {
  const { game } = state;
  checkSight(game, actor, command);
  if (!controls(state, actor, command.creature))
    refuse(`You are not playing ${nameOf(creatureOf(game, command.creature))}.`, "forbidden");
  if (command.type === "check" && command.secret) needsDm(actor, "roll a check in secret");
  const obstacle = ruleObstacle(game, command);
  if (obstacle) refuse(obstacle, "illegal");
}

/** Closes the open prompt, and runs what it interrupted again with the answer. */
function closePrompt(run: Run, state: State, actor: Viewer, command: CommandOf<"answer" | "cancelPrompt">): void {
  const { prompt, interrupted } = openFrame(run.game, command.prompt);
  if (command.type === "cancelPrompt") needsDm(actor, "cancel a prompt");
  else if (!mayAnswer(state, actor, prompt)) refuse("That question is for someone else.", "forbidden");
  const answer = command.type === "answer" ? readAnswer(prompt, command) : (prompt.options[0]?.key ?? "");
  const asked = byId(run.game.creatures, prompt.creature);
  run.emit({ type: "promptsChanged", frames: run.game.frames.slice(0, -1) });
  const tell = (text: string) => run.attempt((play) => logOverrule(play, text, asked ? [asked] : []));
  if (command.type === "cancelPrompt")
    tell(interrupted.command ? "cancels the prompt, and the action with it" : "waves the prompt away");
  else if (asked && standsIn(state, actor, asked.id)) tell(`answers for ${nameOf(asked)}`);
  const resumed = answered(interrupted, answer);
  const original = interrupted.command;
  // The round must move on whatever happens, so cancelling one of its prompts takes the default.
  if (!original) run.proceed(resumed);
  else if (answer === WITHDRAWN)
    run.attempt((play) => asked && play.note(`${nameOf(asked)} thinks better of it.`, [asked]));
  else if (command.type === "answer") {
    // The DM may have removed someone involved while the prompt was open.
    const lapsed = orRefusal(() => run.attempt((play) => perform(play, original), original, resumed));
    if (lapsed)
      run.emit({
        type: "noted",
        kind: "ruling",
        about: [],
        text: "Things have changed since that prompt opened, so its action lapses.",
      });
  }
}

/** Whether the DM is acting for a creature that someone else has claimed. */
const standsIn = ({ table }: State, actor: Viewer, creature: string): boolean =>
  actor.powers === "dm" &&
  actor.seat !== AUTOPILOT_SEAT &&
  table.seats.some(({ id, claims }) => id !== actor.seat && claims.includes(creature));

function decideGame(state: State, command: GameCommand | MapCommand, actor: Viewer, around: Surroundings): Decision {
  const run = new Run(state.game, around);
  if (state.game.paused && actor.powers !== "dm") refuse("The DM has paused the table.", "forbidden");
  if (isCreatureCommand(command)) {
    checkAction(state, actor, command);
    if (standsIn(state, actor, command.creature))
      run.attempt((play) =>
        logOverrule(play, `acts for ${nameOf(play.now(command.creature))}`, [play.now(command.creature)]),
      );
    run.attempt((play) => act(play, command), command);
  } else if (command.type === "answer" || command.type === "cancelPrompt") closePrompt(run, state, actor, command);
  else if (isMapCommand(command)) editMap(run, state, actor, command);
  else {
    if (isHeroCommand(command)) checkHeroCommand(state, actor, command);
    else if (isBelongingsCommand(command)) checkHandling(state, actor, command);
    else needsDm(actor);
    if (command.type === "overrule") checkSight(state.game, actor, command.command);
    run.attempt((play) => perform(play, command), command);
  }
  // Whoever has just come into sight joins the fight before it moves on.
  lookAround(run, state.game);
  if (run.game.scenes !== state.game.scenes) run.attempt((play) => labelSeen(play, play.game.creatures));
  comeUpon(run, state.game);
  const seen = run.events.length;
  run.proceed();
  if (run.events.some(({ type }, index) => index >= seen && type === "moved")) lookAround(run, state.game);
  letRunawaysGo(run);
  keepBooks(run, state.game);
  if (run.events.length === 0) refuse("That would change nothing.");
  return { ok: true, events: withoutSuperseded(run.events), state: { game: run.game, table: state.table } };
}

function editMap(run: Run, state: State, actor: Viewer, command: MapCommand): void {
  const edit = SCENE_COMMANDS[command.type] as (stage: ActorStage, command: MapCommand, actor: Viewer) => void;
  const editor: Viewer = isBlindfolded(actor) ? { ...actor, powers: "player" } : actor;
  edit(Object.assign(run, { controls: (creature: string) => controls(state, actor, creature) }), command, editor);
}

const isMapCommand = (command: { type: string }): command is MapCommand => Object.hasOwn(SCENE_COMMANDS, command.type);

/** Every rule of the game and the table. `answer` lets a simulation settle prompts on the spot. */
export function decide(
  state: State,
  command: Command,
  actor: Viewer,
  chance: Chance,
  answer?: Surroundings["answer"],
): Decision | Refusal {
  return orRefusal(() => {
    if (actor.powers === "spectator") refuse("Spectators can watch, but not change anything.", "forbidden");
    if (isBlindfolded(actor)) checkBlindfold(state.game, command);
    if (!isTableCommand(command))
      return decideGame(state, command, actor, { chance, mutes: state.table.mutes, runSteps, answer });
    const events = decideTable(state, command, actor, chance);
    return { ok: true, events, state: fold(state, events) };
  });
}

/** Whether a command is about the game as its sender last saw it, and so goes stale with a rewind. */
export const needsEpoch = (command: Command): boolean =>
  ["rewind", "retake", "offerRetake"].includes(command.type) || !isTableCommand(command);
