import {
  byId,
  type Chapter,
  evolveGame,
  type Game,
  type GameEvent,
  isTableEvent,
  type SeenCommit,
} from "@scarlet/events";
import { isFighting, nameOf } from "@scarlet/rules";
import { FightTale, featIn } from "./fight-tale.ts";

/** With these, the longest recap still fits on a journal page. */
const MOST_PASSAGES = 25;
const MOST_IN_ALL = 250;

function bookedText({ kind, text, postings }: Extract<GameEvent, { type: "booked" }>): string | undefined {
  if (kind === "found" || kind === "awarded" || kind === "spent") return text;
  const risen = postings.flatMap(({ name, level }) =>
    level && level.to > level.from ? `${name} reaches level ${level.to}.` : [],
  );
  return risen.join(" ") || undefined;
}

/** What is worth a line outside a fight. `game` is as it stood just before the event. */
function passageOf(game: Game, event: GameEvent): string | undefined {
  const name = (id: string) => {
    const creature = byId(game.creatures, id);
    return creature?.side === "party" && nameOf(creature);
  };
  const feat = featIn(game, event);
  switch (event.type) {
    case "noted":
      return ["rests", "defy-death"].includes(event.rule ?? "") && event.about.length === 0
        ? event.text
        : feat && `${feat.lead} ${feat.name}.`;
    case "handoutSet":
      return byId(game.handouts, event.handout.id) ? undefined : `The party comes upon “${event.handout.title}”.`;
    case "harmed":
      return event.hp === 0 && name(event.creature) ? `${name(event.creature)} falls.` : undefined;
    case "effectApplied":
      return ["dead", "captured"].includes(event.effect.power) && name(event.creature)
        ? `${name(event.creature)} is ${event.effect.power}.`
        : undefined;
    default:
      return undefined;
  }
}

/** Turns a stretch of the log into the chapters of a story. It can tell only what it is shown. */
export class Chronicler {
  private readonly chapters: Chapter[] = [];
  private fight?: FightTale;
  /** What the ledger said during the fight, to be told after it. */
  private meanwhile: Chapter["passages"] = [];
  private seq: number;

  /** `game` is the players' view just before commit `first`. */
  constructor(
    private game: Game,
    first: number,
  ) {
    this.seq = first;
    if (isFighting(game)) this.fight = new FightTale(first, game, true);
    else this.enter(byId(game.scenes, game.scene)?.name ?? "Setting out");
  }

  private enter(title: string): Chapter {
    const chapter = { title, seq: this.seq, passages: [] };
    this.chapters.push(chapter);
    return chapter;
  }

  private tell(text: string | undefined, seq = this.seq): void {
    if (!text) return;
    const { passages } = this.chapters.at(-1) ?? this.enter("Setting out");
    if (passages.length < MOST_PASSAGES && passages.at(-1)?.text !== text) passages.push({ seq, text });
  }

  private closeFight(over: boolean): void {
    if (!this.fight) return;
    this.chapters.push(this.fight.chapter(this.seq, this.game, over));
    this.fight = undefined;
    this.enter(over ? "Afterwards" : "Meanwhile");
    for (const { seq, text } of this.meanwhile.splice(0)) this.tell(text, seq);
  }

  private hear(event: GameEvent): void {
    const before = this.game;
    this.game = evolveGame(before, event);
    if (event.type === "booked") {
      const text = bookedText(event);
      if (text && this.fight) this.meanwhile.push({ seq: this.seq, text });
      else this.tell(text);
    } else if (this.fight) {
      this.fight.watch(this.seq, before, event);
      if (event.type === "creatureRemoved" || event.type === "phaseChanged") this.fight.meetFoes(before);
      if (!isFighting(this.game)) this.closeFight(true);
    } else if (isFighting(this.game)) this.fight = new FightTale(this.seq, this.game, false);
    else if (event.type === "sceneShown") {
      const place = byId(this.game.scenes, event.scene)?.name ?? "another place";
      this.enter(place);
      this.tell(`The party comes to ${place}.`);
    } else this.tell(passageOf(before, event));
  }

  read({ seq, events }: SeenCommit): void {
    this.seq = seq;
    for (const event of events) if (!isTableEvent(event)) this.hear(event);
  }

  finish(): Chapter[] {
    this.closeFight(false);
    const told = this.chapters.filter(({ passages }) => passages.length > 0);
    let passages = 0;
    const cut = told.findIndex((chapter) => {
      passages += chapter.passages.length;
      return passages > MOST_IN_ALL;
    });
    const seq = told[cut]?.seq;
    if (seq === undefined) return told;
    const text = `${told.length - cut} more chapters are too many for a recap. The replay has them all.`;
    return [...told.slice(0, cut), { title: "And more", seq, passages: [{ seq, text }] }];
  }
}
