import type { Creature, Square } from "@scarlet/events";
import { Container, Sprite } from "pixi.js";
import { miniatures } from "../../pictures/miniatures.ts";
import type { Layer } from "../layers/layer.ts";
import { areasShown } from "../moving/targets.ts";
import { creaturesHere, type Situation } from "../situation.ts";
import { middleOf, SQUARE, same } from "../squares.ts";
import { prefersStillness } from "../surface/frames.ts";
import { lookOf, paintFace, REACH } from "./face.ts";
import { Glide } from "./glide.ts";
import { HALO_REACH, halosNow, paintHalos } from "./halos.ts";

class Token extends Container {
  readonly halo = this.addChild(new Sprite({ anchor: 0.5 }));
  readonly glide: Glide;
  readonly #face = this.addChild(new Sprite({ anchor: 0.5 }));
  #look = "";
  creature: Creature;

  constructor(creature: Creature) {
    super();
    this.creature = creature;
    this.glide = new Glide(creature.at);
  }

  dress({ game }: Situation, creature: Creature): void {
    this.creature = creature;
    const look = lookOf(game, creature);
    const key = JSON.stringify(look);
    if (key === this.#look) return;
    const outdated = this.#look ? this.#face.texture : undefined;
    this.#look = key;
    this.#face.texture = paintFace(look);
    this.#face.setSize(2 * REACH);
    outdated?.destroy(true);
  }

  stand(): void {
    const { x, y } = middleOf(this.glide.at, this.creature.size);
    this.position.set(x * SQUARE, y * SQUARE);
  }

  override destroy(): void {
    const { texture } = this.#face;
    super.destroy({ children: true });
    texture.destroy(true);
  }
}

export const tokens: Layer = ({ board, frames, signal }) => {
  const sheet = new Container({ sortableChildren: true });
  const standing = new Map<string, Token>();
  const halos = paintHalos();
  /** The paths of moves that have arrived but are not yet drawn. */
  const trails = new Map<string, Square[]>();

  const stopListening = board.getState().commits(({ events }) => {
    for (const event of events) {
      if (event.type === "rewound") trails.clear();
      if (event.type === "moved") trails.set(event.creature, [...(trails.get(event.creature) ?? []), ...event.path]);
    }
  });
  signal.addEventListener("abort", stopListening);
  const stopAwaitingPortraits = miniatures.subscribe(() => frames.redraw());
  signal.addEventListener("abort", stopAwaitingPortraits);

  function glideAll(elapsed: number): boolean {
    let moving = false;
    for (const token of standing.values()) {
      moving = token.glide.advance(elapsed) || moving;
      token.stand();
    }
    return moving;
  }

  frames.watch(
    (now) => [creaturesHere(now), now.game.clock, miniatures.getState()],
    (now) => {
      const here = new Set(creaturesHere(now).map(({ id }) => id));
      for (const [id, token] of standing) if (!here.has(id) && standing.delete(id)) token.destroy();
      for (const creature of creaturesHere(now)) {
        const token = standing.get(creature.id) ?? sheet.addChild(new Token(creature));
        standing.set(creature.id, token);
        token.dress(now, creature);
      }
    },
  );

  let lastScene = "";
  frames.watch(
    (now) => [creaturesHere(now), now.carried, now.ahead],
    ({ carried, ahead, scene }) => {
      const still = prefersStillness() || scene.id !== lastScene;
      lastScene = scene.id;
      for (const [id, token] of standing) {
        const { at, size, hp } = token.creature;
        const lifted = carried?.creatures.includes(id) ? carried.by : undefined;
        const hope = same(ahead[id]?.from, at) ? ahead[id] : undefined;
        if (lifted) token.glide.jumpTo({ x: at.x + lifted.x, y: at.y + lifted.y });
        else if (still) token.glide.jumpTo(hope?.to ?? at);
        else token.glide.headFor(hope?.to ?? at, hope ? hope.trail : trails.get(id));
        token.scale.set(size * (lifted ? 1.08 : hp === 0 ? 0.84 : 1));
        token.zIndex = lifted ? 1 : hp === 0 ? -100 : -size;
      }
      trails.clear();
      frames.animate(glideAll);
    },
  );

  frames.watch(
    (now) => [creaturesHere(now), now.selected, now.marked, now.game.turn?.creature, now.aiming, areasShown(now)],
    (now) => {
      const given = halosNow(now);
      for (const [id, { halo }] of standing) {
        const wanted = given.get(id);
        halo.visible = wanted !== undefined;
        if (!wanted) continue;
        halo.texture = halos[wanted.shape];
        halo.tint = wanted.colour;
        halo.setSize(2 * HALO_REACH);
      }
    },
  );
  return sheet;
};
