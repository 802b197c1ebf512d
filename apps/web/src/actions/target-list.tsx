import { approach, oncePer } from "@scarlet/client";
import { nameOf, type Target } from "@scarlet/rules";
import { Crosshair } from "lucide-react";
import { Empty } from "../controls/empty.tsx";
import { useFirstFew } from "../controls/use-first-few.ts";
import { type Aiming, pick } from "./aim.ts";
import { PICK_LIST, PickRow } from "./pick-row.tsx";

function oddsOf({ odds }: Target): string[] {
  if (!odds) return [];
  const damage = `${odds.least === odds.most ? odds.most : `${odds.least}–${odds.most}`} damage`;
  return odds.chance === undefined ? [damage] : [`${Math.round(odds.chance * 100)}% to hit`, damage];
}

function prospectOf(aiming: Aiming, target: Target) {
  const distance = `${target.feet} ft`;
  const odds = oddsOf(target).join(" · ");
  if (!target.obstacle || aiming.aim.despite) return { rank: 0, aside: distance, detail: odds };
  const way = approach(aiming, target);
  if (way) return { rank: 1, aside: `move ${way.feet} ft`, detail: way.provokes ? `${odds} · provokes` : odds };
  return { rank: 2, aside: distance, detail: target.obstacle };
}

const SCREENFUL = 9;

const rowsOf = oncePer((aiming: Aiming) =>
  aiming.targets
    .map((target) => ({ ...target, ...prospectOf(aiming, target) }))
    .sort((a, b) => a.rank - b.rank || Number(a.creature.hidden) - Number(b.creature.hidden) || a.feet - b.feet),
);

export function TargetList({ aiming }: { aiming: Aiming }) {
  const { aim } = aiming;
  const rows = useFirstFew(rowsOf(aiming), SCREENFUL);
  if (rows.length === 0) return <Empty icon={Crosshair}>There is nobody to aim this at.</Empty>;
  return (
    <ul aria-label="Targets" className={PICK_LIST}>
      {rows.map(({ creature, rank, aside, detail }) => (
        <PickRow
          key={creature.id}
          creature={creature}
          title={nameOf(creature)}
          aside={aside}
          detail={detail}
          dimmed={rank === 2}
          picked={aim.several ? aim.picks.filter((id) => id === creature.id).length : undefined}
          onPick={() => pick({ creature: creature.id })}
        />
      ))}
    </ul>
  );
}
