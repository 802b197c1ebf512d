import { type Coins, type Defeated, type Hero, LIMITS, type Purse } from "@scarlet/events";
import {
  describeCoins,
  describeNextLevel,
  describeXp,
  isEmpty,
  nameOf,
  nextLevel,
  partyHeroes,
  shareOfXp,
  xpOf,
} from "@scarlet/rules";
import { Coins as CoinsIcon, Star, Undo2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../controls/button.tsx";
import { Field, Input } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { Switch } from "../controls/switch.tsx";
import { send } from "../table/send.ts";
import { useTable } from "../table/store.ts";
import { Amount, CoinFields } from "./coin-fields.tsx";
import { Card, HeroField, PurseField } from "./parts.tsx";

const idsOf = (all: { id: string }[]) => all.map(({ id }) => id);

function XpShares({ heroes, xp }: { heroes: Hero[]; xp: number }) {
  const game = useTable((table) => table.state.game);
  return (
    <ul aria-label="Shares" className="grid grid-cols-1 gap-1 border-t pt-3">
      {heroes.map((hero) => {
        const share = shareOfXp(game, hero, xp, heroes.length);
        return (
          <li key={hero.id} className="flex flex-wrap items-baseline gap-x-2">
            <span className="min-w-0 truncate font-medium">{nameOf(hero)}</span>
            <span className="text-good tabular-nums">+{describeXp(share)} XP</span>
            <span className="ml-auto text-xs text-muted">{describeNextLevel(nextLevel(game, hero, share))}</span>
          </li>
        );
      })}
    </ul>
  );
}

export function MonsterAward({ foes, heroes }: { foes: Defeated[]; heroes: Hero[] }) {
  const due = foes.filter(({ unawarded }) => unawarded > 0);
  const total = xpOf(due);
  return (
    <Card title="Experience">
      {due.length === 0 ? (
        <p className="text-muted">No defeated foe has experience left to award.</p>
      ) : (
        <>
          <ul className="grid grid-cols-1 gap-1">
            {due.map((foe) => (
              <li key={foe.id} className="flex gap-3 tabular-nums">
                <span className="min-w-0 flex-1 truncate">{foe.name}</span>
                <span className="text-muted">
                  {foe.unawarded} × {describeXp(foe.xp)}
                </span>
                <span className="min-w-14 text-right">{describeXp(xpOf([foe]))}</span>
              </li>
            ))}
          </ul>
          <XpShares heroes={heroes} xp={total} />
          <Button
            tone="primary"
            icon={Star}
            className="justify-self-end"
            disabled={heroes.length === 0}
            onClick={() => send({ type: "awardXp", foes: idsOf(due), heroes: idsOf(heroes) })}
          >
            Award {describeXp(total)} XP
          </Button>
        </>
      )}
    </Card>
  );
}

export function FreeAward({ heroes }: { heroes: Hero[] }) {
  const [xp, setXp] = useState(0);
  const [what, setWhat] = useState("");
  const [each, setEach] = useState(false);
  async function grant() {
    // Cleared at once, so that a second tap awards nothing.
    setXp(0);
    const { ok } = await send({ type: "grantXp", heroes: idsOf(heroes), xp, what: what.trim() || "good play", each });
    if (ok) setWhat("");
    else setXp(xp);
  }
  return (
    <Card title="Other experience">
      <Form className="grid grid-cols-1 gap-3" onSubmit={grant}>
        <div className="grid grid-cols-[7rem_minmax(0,1fr)] gap-3">
          <Field label="XP">{(id) => <Amount id={id} label="XP" value={xp} onChange={setXp} />}</Field>
          <Field label="For">
            {(id) => (
              <Input
                id={id}
                maxLength={LIMITS.name}
                placeholder="freeing the captives"
                value={what}
                onChange={({ target }) => setWhat(target.value)}
              />
            )}
          </Field>
        </div>
        <Switch label="Each hero gets all of it" checked={each} onChange={setEach} />
        {xp > 0 && <XpShares heroes={heroes} xp={each ? xp * heroes.length : xp} />}
        <Button type="submit" icon={Star} className="justify-self-end" disabled={xp === 0 || heroes.length === 0}>
          Grant XP
        </Button>
      </Form>
    </Card>
  );
}

export function CoinGrant() {
  const heroes = partyHeroes(useTable((table) => table.state.game));
  const [named, setNamed] = useState<string>();
  const [purse, setPurse] = useState<Purse>("wealth");
  const [coins, setCoins] = useState<Coins>({});
  const [what, setWhat] = useState("");
  const creature = (heroes.find(({ id }) => id === named) ?? heroes[0])?.id;
  if (!creature) return null;
  const grant = async () => {
    setCoins({});
    const { ok } = await send({ type: "grantCoins", creature, purse, coins, what: what.trim() || undefined });
    if (!ok) setCoins(coins);
  };
  return (
    <Card title="Coins for one hero">
      <Form className="grid grid-cols-1 gap-3" onSubmit={grant}>
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
          <HeroField label="Hero" heroes={heroes} value={creature} onChange={setNamed} />
          <PurseField label="Counts as" value={purse} onChange={setPurse} />
          <Field label="From">
            {(id) => (
              <Input
                id={id}
                maxLength={LIMITS.name}
                placeholder="the mine"
                value={what}
                onChange={({ target }) => setWhat(target.value)}
              />
            )}
          </Field>
        </div>
        <CoinFields value={coins} onChange={setCoins} />
        <Button type="submit" icon={CoinsIcon} className="justify-self-end" disabled={isEmpty(coins)}>
          Grant coins
        </Button>
      </Form>
    </Card>
  );
}

export function Bribes() {
  const game = useTable((table) => table.state.game);
  const heroes = partyHeroes(game);
  const bribes = game.spoils.bribes.toReversed().flatMap((bribe) => {
    const hero = heroes.find(({ id }) => id === bribe.creature);
    return hero ? { ...bribe, payer: nameOf(hero) } : [];
  });
  if (bribes.length === 0) return null;
  return (
    <Card title="Bribes paid">
      {bribes.map(({ id, payer, what, coins }) => (
        <div key={id} className="flex items-center gap-2">
          <p className="min-w-0 flex-1 wrap-anywhere">
            {payer} to {what || "someone"}: {describeCoins(coins)}
          </p>
          <Button icon={Undo2} onClick={() => send({ type: "recoverBribe", bribe: id })}>
            Won back
          </Button>
        </div>
      ))}
    </Card>
  );
}
