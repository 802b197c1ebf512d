import { nameOf, phaseLabel, turnOrder } from "@scarlet/rules";
import { Users } from "lucide-react";
import { lazy } from "react";
import { Button } from "../controls/button.tsx";
import { Empty } from "../controls/empty.tsx";
import { Lazily } from "../controls/lazily.tsx";
import { openTool, preparedScene, seesAll, shownGame, useTable } from "../table/store.ts";
import { CreatureRow } from "./creature-row.tsx";
import { isAwaited, waitingFor } from "./waiting.ts";

const ClockStrip = lazy(() => import("../clock/clock-strip.tsx"));

function Phase() {
  const label = useTable((table) => phaseLabel(shownGame(table)));
  const waiting = useTable(waitingFor);
  const awaited = useTable((table) => !table.past && isAwaited(table));
  return (
    <header className="flex flex-wrap items-center gap-x-2 px-3 pt-2 lg:border-b lg:py-3">
      <h2 className="font-serif text-base font-semibold lg:flex-1 lg:text-lg">{label}</h2>
      {awaited && (
        <span className="rounded-full bg-seal px-2 text-[11px] leading-5 font-semibold whitespace-nowrap text-white">
          Your turn
        </span>
      )}
      <p
        role="status"
        className="min-w-0 flex-1 truncate text-right text-xs text-muted lg:basis-full lg:text-left lg:whitespace-normal"
      >
        {waiting}
      </p>
    </header>
  );
}

function Order() {
  const game = useTable(shownGame);
  const dm = useTable(seesAll);
  const prepared = useTable((table) => preparedScene(table)?.id);
  const order = prepared ? [] : turnOrder(game);
  const inOrder = new Set(order.map(({ creature }) => creature.id));
  const others = game.creatures
    .filter(({ id, scene }) => scene === (prepared ?? game.scene) && !inOrder.has(id))
    .sort(
      (a, b) =>
        b.side.localeCompare(a.side) || Number(a.hidden) - Number(b.hidden) || nameOf(a).localeCompare(nameOf(b)),
    );
  if (prepared && others.length === 0) return null;
  if (order.length + others.length === 0) {
    return (
      <Empty icon={Users}>
        {dm ? "Nobody is here yet." : "Nobody is here yet. The DM adds the heroes."}
        {dm && <Button onClick={() => openTool({ key: "addCreatures" })}>Add heroes and foes</Button>}
      </Empty>
    );
  }
  return (
    <ol className="flex gap-0.5 overflow-auto p-1.5 lg:flex-col">
      {order.map(({ creature, acting, done }) => (
        <CreatureRow key={creature.id} creature={creature} acting={acting} done={done} />
      ))}
      {order.length > 0 && others.length > 0 && (
        <li className="eyebrow shrink-0 self-center px-2 lg:self-start lg:pt-2">Not in the fight</li>
      )}
      {others.map((creature) => (
        <CreatureRow key={creature.id} creature={creature} />
      ))}
    </ol>
  );
}

export function TurnPanel() {
  return (
    <section
      aria-label="Turn order"
      className="z-10 flex max-h-full flex-col border-b bg-surface lg:panel lg:row-span-2 lg:self-start"
    >
      <Phase />
      <Order />
      <Lazily>
        <ClockStrip />
      </Lazily>
    </section>
  );
}
