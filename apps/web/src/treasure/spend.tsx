import { type Changer, type Coins, type Hero, LIMITS } from "@scarlet/events";
import {
  describeCoins,
  describeNextLevel,
  describeXp,
  gradeOf,
  isEmpty,
  isFighting,
  nextLevel,
  planSpending,
} from "@scarlet/rules";
import { HandCoins } from "lucide-react";
import { useState } from "react";
import { Button } from "../controls/button.tsx";
import { Empty } from "../controls/empty.tsx";
import { TextField } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { Switch } from "../controls/switch.tsx";
import { useTable } from "../table/store.ts";
import { ChangerField } from "./changer-field.tsx";
import { CoinFields } from "./coin-fields.tsx";
import { PurseField } from "./parts.tsx";
import { useHandful } from "./use-handful.ts";

export function Spend({ hero }: { hero: Hero }) {
  const game = useTable((table) => table.state.game);
  const next = nextLevel(game, hero);
  const toLevel = (held: Coins) =>
    next.royals && next.royals <= (held.royals ?? 0) ? { royals: next.royals } : undefined;
  const { held, taken, choose, switchTo, pay } = useHandful(hero, (all, purse) =>
    purse === "treasure" ? (toLevel(all) ?? all) : {},
  );
  const [what, setWhat] = useState("");
  const [bribing, setBribing] = useState(false);
  const [changing, setChanging] = useState(true);
  const [changer, setChanger] = useState<Changer>({ at: "town" });

  const fighting = isFighting(game);
  const bribe = bribing || fighting;
  const forXp = taken.purse === "treasure";
  const offersChange = forXp && !bribe && Object.keys(taken.coins).some((coin) => gradeOf(coin) >= 0);
  const terms = { ...taken, ...(offersChange && changing && { changer }) };
  const { change, paid, xp } = planSpending(game, hero, terms);
  const exactly = forXp && toLevel(held);

  return (
    <Form
      onSubmit={async () => {
        if (await pay({ type: "spendCoins", ...terms, bribe, what: what.trim() || undefined })) setWhat("");
      }}
    >
      <div className="grid grid-cols-[8rem_minmax(0,1fr)] gap-3">
        <PurseField label="Pay from" value={taken.purse} onChange={switchTo} />
        <TextField
          label={bribe ? "To whom" : "On what"}
          maxLength={LIMITS.name}
          placeholder={bribe ? "the gatekeeper" : "a week of feasting"}
          value={what}
          onChange={setWhat}
        />
      </div>
      {isEmpty(held) ? (
        <Empty icon={HandCoins}>{forXp ? "No treasure to spend. Win some, at risk." : "No wealth to spend."}</Empty>
      ) : (
        <>
          <CoinFields value={taken.coins} from={held} onChange={choose} />
          <div className="flex flex-wrap gap-1.5">
            <Button size="small" onClick={() => choose(held)}>
              Everything
            </Button>
            {exactly && (
              <Button size="small" onClick={() => choose(exactly)}>
                Just enough for level {next.level}
              </Button>
            )}
          </div>
          {offersChange && (
            <Switch
              label="Exchange the copper first"
              hint="Spent as it is, copper earns next to nothing."
              checked={changing}
              onChange={setChanging}
            />
          )}
          {terms.changer && (
            <div className="grid grid-cols-2 gap-3">
              <ChangerField value={changer} onChange={setChanger} />
            </div>
          )}
          {!fighting && <Switch label="This is a bribe" checked={bribing} onChange={setBribing} />}
          <div className="sticky -bottom-5 -mx-5 flex items-center gap-3 border-y bg-raised px-5 py-3">
            <div role="status" aria-label="Preview" className="min-w-0 flex-1">
              <p className="font-serif text-lg font-semibold">
                {forXp ? `+${describeXp(xp)} XP` : "Wealth earns no XP"}
              </p>
              {forXp && <p>Then: {describeNextLevel(nextLevel(game, hero, xp)).replace(/^E/, "e")}</p>}
              <p className="text-xs text-muted">
                {!isEmpty(change.handed) &&
                  `Changes ${describeCoins(change.handed)} for ${describeCoins(change.received)}. `}
                Pays {describeCoins(paid)}.{terms.changer && " Copper that fills no lot stays in the purse."}
              </p>
            </div>
            <Button type="submit" tone="primary" icon={HandCoins} disabled={isEmpty(paid)}>
              {bribe ? "Bribe" : "Spend"}
            </Button>
          </div>
        </>
      )}
    </Form>
  );
}
