import {
  AUTOPILOT_SEAT,
  byId,
  type Creature,
  type Frame,
  type Game,
  type GameCommand,
  type Refusal,
  type State,
  type Viewer,
} from "@scarlet/events";
import { isThief } from "../attack/sneak.ts";
import type { Decision } from "../decide.ts";
import { isFighting, mayStart } from "../turns/turn.ts";
import { replyTo } from "./replies.ts";
import { playsFoes, playsItself } from "./switch.ts";
import { playTurn } from "./tactics.ts";

export const AUTOPILOT: Viewer = { powers: "dm", sight: "dm", seat: AUTOPILOT_SEAT };

/** Who is played: a creature, or with none the foes' side as a whole. */
export type Charge = (creature?: Creature) => boolean;

const bySwitch =
  (state: State): Charge =>
  (creature) =>
    creature ? playsItself(state, creature) : playsFoes(state);

/** A prompt for real dice names nobody, but what it asks for is keyed by the roller. */
const askedOf = (game: Game, { prompt, interrupted }: Frame): Creature | undefined =>
  byId(game.creatures, prompt.dice ? interrupted?.asking.split(":")[2] : prompt.creature);

/** Thieves wait for the others, whose wounds open the way to Circle. */
function nextUp(state: State, plays: Charge): Creature | undefined {
  const { game } = state;
  if (game.turn) {
    const acting = byId(game.creatures, game.turn.creature);
    return acting && plays(acting) ? acting : undefined;
  }
  const waiting = game.creatures
    .filter((creature) => mayStart(game, creature))
    .sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
  const others = waiting.filter(
    (creature) => !isThief(creature) || state.table.autopilot.turn?.creature === creature.id,
  );
  return (others.length > 0 ? others : waiting).find((creature) => plays(creature));
}

/** Whether the table is waiting for the autopilot. */
export function isAutopilotsMove(state: State, plays = bySwitch(state)): boolean {
  const { game } = state;
  if (game.paused || !isFighting(game)) return false;
  const frame = game.frames.at(-1);
  if (!frame) return nextUp(state, plays) !== undefined;
  const asked = askedOf(game, frame);
  // Of the DM's own prompts, it takes morale and the round's dice, and leaves rulings.
  return asked ? plays(asked) : (frame.prompt.dice !== undefined || frame.prompt.options[0]?.key === "fled") && plays();
}

/** A move that a lurker stops dead is accepted and changes nothing, so it would be chosen again and again. */
const isFutile = (command: GameCommand, { events }: Decision): boolean =>
  command.type === "move" && events.every(({ type }) => type === "noted" || type === "turnChanged");

/**
 * The autopilot's next command, as `judge` decided it. Undefined when it is a person's move. The rules alone say
 * what is legal: a refused wish gives way to the next, down to ending the turn.
 */
export function pilot<T extends Decision>(
  state: State,
  judge: (command: GameCommand) => T | Refusal,
  plays = bySwitch(state),
): T | undefined {
  const { game } = state;
  let taken: T | undefined;
  const attempt = (command: GameCommand) => {
    const decision = judge(command);
    if (decision.ok && !isFutile(command, decision)) taken = decision;
    return taken !== undefined;
  };
  const frame = game.frames.at(-1);
  if (frame && isAutopilotsMove(state, plays)) {
    const { prompt, interrupted } = frame;
    attempt({ type: "answer", prompt: prompt.id, option: replyTo(prompt, game, interrupted?.command) });
  }
  const creature = !frame && !game.paused && isFighting(game) && nextUp(state, plays);
  if (creature) playTurn(game, creature, attempt);
  return taken;
}
