import type { Creature, Effect } from "@scarlet/events";
import { armourClass, nameOf, roundsLeft, usesChart } from "@scarlet/rules";
import { clsx } from "clsx";
import { Check, EyeOff } from "lucide-react";
import { lazy, memo, useEffect, useRef } from "react";
import { describeRounds } from "../clock/time.ts";
import { Lazily } from "../controls/lazily.tsx";
import { SheetButton } from "../sheet/sheet-button.tsx";
import { playerOf, select, shownGame, useTable } from "../table/store.ts";
import { Portrait } from "./portrait.tsx";

const CreatureMenu = lazy(() => import("../tools/creature-menu.tsx"));

function Badge({ effect }: { effect: Effect }) {
  const rounds = useTable((table) => roundsLeft(shownGame(table), effect));
  return (
    <span className="max-w-full shrink-0 truncate rounded bg-gold/15 px-1.5 text-[11px] leading-4.5 font-medium text-gold">
      {effect.name}
      {rounds !== undefined && ` · ${describeRounds(rounds, `${rounds} rd`)}`}
    </span>
  );
}

export function HealthBar({ creature }: { creature: Creature }) {
  const share = Math.min(1, creature.hp / creature.maxHp);
  return (
    <span aria-hidden className="h-1.5 min-w-6 flex-1 overflow-hidden rounded-full bg-line">
      <span
        className={clsx(
          "block h-full rounded-full transition-[width] duration-500",
          share > 0.5 ? "bg-good" : share > 0.25 ? "bg-gold" : "bg-scarlet",
        )}
        style={{ width: `${share * 100}%` }}
      />
    </span>
  );
}

function Health({ creature }: { creature: Creature }) {
  const inHitPoints = useTable((table) => !!creature.hero || !usesChart(shownGame(table)));
  const armour = useTable((table) => armourClass(shownGame(table), creature)?.total);
  return (
    <span className="flex items-center gap-2 text-[11px] whitespace-nowrap text-muted tabular-nums">
      <HealthBar creature={creature} />
      <span>
        {creature.hp}/{creature.maxHp} {inHitPoints ? "HP" : "HD"}
      </span>
      {armour !== undefined && <span>AC {armour}</span>}
    </span>
  );
}

interface RowProps {
  creature: Creature;
  acting?: boolean;
  done?: boolean;
}

export const CreatureRow = memo(function CreatureRow({ creature, acting, done }: RowProps) {
  const player = useTable((table) => playerOf(table, creature.id));
  const selected = useTable((table) => table.selected === creature.id);
  // A phone has room to spell out only one or two; a tap opens any other.
  const folded = !acting && !selected;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!folded) row.current?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [folded]);
  return (
    <li
      ref={row}
      aria-current={acting || undefined}
      className={clsx(
        "relative flex shrink-0 items-center rounded-lg border transition-colors",
        acting
          ? "border-scarlet/70 bg-scarlet/10"
          : selected
            ? "border-muted bg-raised"
            : "border-transparent hover:bg-paper/5",
      )}
    >
      <button
        type="button"
        aria-pressed={selected}
        onClick={() => select(selected ? null : creature.id)}
        className="flex min-w-0 flex-1 items-center gap-3 rounded-lg px-2 py-1.5 text-left"
      >
        <span className={clsx("grid shrink-0 gap-1.5", done && "max-lg:opacity-60")}>
          <Portrait creature={creature} />
          {folded && (
            <span className="flex items-center gap-0.5 lg:hidden">
              <HealthBar creature={creature} />
              {creature.effects.length > 0 && <span className="size-1.5 rounded-full bg-gold" />}
            </span>
          )}
        </span>
        <span
          className={clsx(
            "grid min-w-0 flex-1 grid-cols-1 gap-0.5 max-lg:grid-cols-[auto_auto] max-lg:gap-x-2",
            folded && "max-lg:sr-only",
          )}
        >
          <span className="flex items-center gap-1.5 max-lg:col-span-2">
            <span
              className={clsx(
                "truncate text-[13px] font-semibold",
                (done || creature.hp === 0) && "text-muted",
                creature.hp === 0 && "line-through",
              )}
            >
              {nameOf(creature)}
            </span>
            {player && <span className="max-w-20 truncate text-[11px] text-party">{player}</span>}
            {creature.hidden && (
              <span title="Hidden from players" className="relative shrink-0 text-muted">
                <EyeOff aria-hidden className="size-3.5" />
                <span className="sr-only">hidden</span>
              </span>
            )}
            {done && creature.hp > 0 && <Check aria-label="has acted" className="size-3.5 shrink-0 text-good" />}
          </span>
          <Health creature={creature} />
          {creature.effects.length > 0 && (
            <span className="flex min-w-0 gap-1 overflow-hidden max-lg:max-w-28 lg:flex-wrap">
              {creature.effects.map((effect) => (
                <Badge key={effect.id} effect={effect} />
              ))}
            </span>
          )}
        </span>
      </button>
      <span className={clsx("flex", !selected && "max-lg:hidden")}>
        <SheetButton creature={creature} size="small" />
        <Lazily>
          <CreatureMenu id={creature.id} name={nameOf(creature)} />
        </Lazily>
      </span>
    </li>
  );
});
