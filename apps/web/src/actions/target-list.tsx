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
  const barred = aiming.aim.despite ? undefined : target.obstacle;
  const way = barred ? approach(aiming, target) : undefined;
  return { target, way, barred: way ? undefined : barred, rank: way ? 1 : barred ? 2 : 0 };
}

const detailOf = oncePer(
  ({ target, way, barred }: ReturnType<typeof prospectOf>) =>
    barred ?? [...oddsOf(target), ...(way?.provokes ? ["provokes"] : [])].join(" · "),
);

const inSightAndNear = (a: Target, b: Target) =>
  Number(a.creature.hidden) - Number(b.creature.hidden) || a.feet - b.feet;

const SCREENFUL = 9;

const rowsOf = oncePer((aiming: Aiming) =>
  aiming.targets
    .map((target) => prospectOf(aiming, target))
    .sort((a, b) => a.rank - b.rank || inSightAndNear(a.target, b.target)),
);

export function TargetList({ aiming }: { aiming: Aiming }) {
  const { aim } = aiming;
  const rows = useFirstFew(rowsOf(aiming), SCREENFUL);
  if (rows.length === 0) return <Empty icon={Crosshair}>There is nobody to aim this at.</Empty>;
  return (
    <ul aria-label="Targets" className={PICK_LIST}>
      {rows.map((row) => {
        const { creature, feet } = row.target;
        return (
          <PickRow
            key={creature.id}
            creature={creature}
            title={nameOf(creature)}
            aside={row.way ? `move ${row.way.feet} ft` : `${feet} ft`}
            detail={detailOf(row)}
            dimmed={!!row.barred}
            picked={aim.several ? aim.picks.filter((id) => id === creature.id).length : undefined}
            onPick={() => pick({ creature: creature.id })}
          />
        );
      })}
    </ul>
  );
}
