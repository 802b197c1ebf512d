import { byId } from "@scarlet/events";
import { nameOf, roundsLeft } from "@scarlet/rules";
import { droppedHere } from "../layers/objects.ts";
import { prospectNow } from "../moving/targets.ts";
import { creaturesHere, useSituation } from "../situation.ts";
import { same } from "../squares.ts";
import { above, Tag } from "./pinned.tsx";

const percent = (chance: number) => `${Math.round(chance * 100)}%`;
const span = ({ least, most }: { least: number; most: number }) => (least === most ? `${most}` : `${least}–${most}`);

/** What is under the pointer, and the odds against it. */
export function Prospect() {
  const prospect = useSituation((now) => (now.carried || !now.tool.moves ? undefined : prospectNow(now)));
  const pointed = useSituation((now) => now.pointed);
  const dropped = useSituation(droppedHere).filter(({ at }) => same(pointed, at));
  const game = useSituation((now) => now.game);
  const things = dropped.map(({ owner, what }) => `${nameOf(owner)}'s ${what}`).join(", ");
  if (!prospect) return pointed && things ? <Tag at={{ x: pointed.x + 0.5, y: pointed.y + 1.6 }}>{things}</Tag> : null;
  const { creature, blow } = prospect;
  const target = blow?.target;
  const effects = creature.effects.map((effect) => {
    const rounds = roundsLeft(game, effect);
    return rounds === undefined ? effect.name : `${effect.name} (${rounds})`;
  });
  return (
    <Tag
      at={above(creature.at, creature.size)}
      data-prospect
      className="bottom-2 grid max-w-56 gap-0.5 px-2.5 py-1.5 font-normal"
    >
      <span>
        <b className="font-serif text-sm font-semibold">{nameOf(creature)}</b>{" "}
        <span className="text-muted">
          {creature.hp === 0 ? "down" : `${creature.hp}/${creature.maxHp}`}
          {creature.hidden && ", hidden"}
        </span>
      </span>
      {effects.length > 0 && <span className="text-gold">{effects.join(", ")}</span>}
      {things && <span className="text-muted">Here lies {things}</span>}

      {target?.odds && (
        <span className="font-semibold text-scarlet">
          <span className="block font-normal text-paper">{blow?.action.label}</span>
          {target.odds.chance !== undefined && `${percent(target.odds.chance)} to hit · `}
          {span(target.odds)} damage
        </span>
      )}
      {target?.obstacle && <span className="text-muted italic">{target.obstacle}</span>}
    </Tag>
  );
}

/** The odds on every open target, since a finger cannot point at one without picking it. */
export function TargetOdds() {
  const aiming = useSituation((now) => now.aiming);
  const here = useSituation(creaturesHere);
  const pointedAt = useSituation((now) => prospectNow(now)?.creature);
  if (aiming?.action.aim.kind !== "creatures") return null;
  return aiming.targets.map(({ creature: id, obstacle, odds }) => {
    const creature = byId(here, id);
    const picked = aiming.picks.filter((it) => it === id).length;
    const text = picked ? `×${picked}` : odds && (odds.chance === undefined ? span(odds) : percent(odds.chance));
    if (!creature || creature === pointedAt || obstacle || !text) return null;
    return (
      <Tag
        key={id}
        at={above(creature.at, creature.size)}
        className="-bottom-1.5! border-seal! bg-seal! px-1! py-0! text-[11px] text-white"
      >
        {text}
      </Tag>
    );
  });
}
