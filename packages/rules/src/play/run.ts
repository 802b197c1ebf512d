import {
  automaticKey,
  copyRecord,
  copyWith,
  evolveGame,
  type Frame,
  type Game,
  type GameCommand,
  type GameEvent,
  type Interrupted,
} from "@scarlet/events";
import { type Move, nextMove } from "../encounter/proceed.ts";
import { Interruption, Play, type Surroundings } from "./play.ts";
import type { Stage } from "./stage.ts";

type Card = Extract<GameEvent, { type: "rolled" | "noted" }>;

/** Rolls and notes change nothing, so they can go in the log while a prompt is still open. */
const isCard = (event: GameEvent): event is Card => event.type === "rolled" || event.type === "noted";

const signatureOf = (card: Card) =>
  card.type === "noted"
    ? card.text
    : [card.purpose, card.by, card.against, card.dice.map(({ face }) => face), card.total].join("|");

/** Leaves out the cards that an earlier run of the same command has already put in the log. */
function unshown(events: GameEvent[], shown: string[]): GameEvent[] {
  const left = [...shown];
  return events.filter((event) => {
    const index = isCard(event) ? left.indexOf(signatureOf(event)) : -1;
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

/** Everything that one command leads to: its own work, then the fight moving on by itself. */
export class Run implements Stage {
  readonly events: GameEvent[] = [];

  constructor(
    public game: Game,
    private readonly around: Surroundings,
  ) {}

  emit(event: GameEvent): void {
    this.events.push(event);
    this.game = evolveGame(this.game, event);
  }

  newId(): string {
    return this.around.chance.id();
  }

  /** Does one piece of work whole. If it needs a person, only its cards are kept, and a prompt opens. */
  attempt(work: Move, command?: GameCommand, resumed?: Interrupted): void {
    const play = new Play(this.game, command ? this.around : this.automatic(), resumed);
    const fresh = (events: GameEvent[]) => (resumed ? unshown(events, resumed.shown) : events);
    try {
      work(play);
      this.events.push(...fresh(play.events));
      this.game = play.game;
    } catch (thrown) {
      if (!(thrown instanceof Interruption)) throw thrown;
      const cards = play.events.filter(isCard);
      const dice = copyRecord(resumed?.dice);
      for (const [key, faces] of play.dice ?? []) if (faces.length > (dice[key]?.length ?? 0)) dice[key] = faces;
      const interrupted = {
        command,
        dice,
        asking: thrown.asking,
        answers: resumed?.answers ?? {},
        shown: cards.map(signatureOf),
      };
      const frame: Frame = { prompt: { id: this.newId(), ...thrown.question }, interrupted };
      this.events.push(...fresh(cards));
      this.emit({ type: "promptsChanged", frames: [...this.game.frames, frame] });
    }
  }

  /** What the round rolls by itself is keyed by the round, since a retake may have another action set it off. */
  private automatic(): Surroundings {
    const { chance } = this.around;
    const { clock } = this.game;
    const roll = (sides: number, key: string) => chance.roll(sides, automaticKey(clock, key));
    return copyWith(this.around, { chance: { roll, id: () => chance.id() } });
  }

  /** Moves the fight on until it is a person's move. */
  proceed(resumed?: Interrupted): void {
    const from = this.game.encounter.round;
    for (let carried = resumed; ; carried = undefined) {
      const move = nextMove(this.game, this.events, this.game.encounter.round - from);
      if (!move) return;
      this.attempt(move, undefined, carried);
    }
  }
}
