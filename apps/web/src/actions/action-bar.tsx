import { byId, type Creature } from "@scarlet/events";
import { type Action, isFighting, movementLeft, nameOf, plural, riskDiceLeft } from "@scarlet/rules";
import { clsx } from "clsx";
import {
  Backpack,
  ChevronUp,
  Ellipsis,
  Flag,
  Footprints,
  type LucideIcon,
  Shield,
  Sparkles,
  Swords,
  Zap,
} from "lucide-react";
import { memo, useMemo } from "react";
import { Button } from "../controls/button.tsx";
import { MenuButton } from "../controls/menu-button.tsx";
import { onDemand } from "../controls/on-demand.tsx";
import { Tooltip } from "../controls/tooltip.tsx";
import { SheetButton } from "../sheet/sheet-button.tsx";
import { useTable } from "../table/store.ts";
import { Portrait } from "../turn/portrait.tsx";
import { stopAiming } from "./aim.ts";
import { type Offer, offersFor, take } from "./offers.ts";

export const ActionMenu = onDemand(() => import("./action-menu.tsx"));

/** In the bar's order. A group's first `buttons` actions get a button each, and the rest share a menu. */
const GROUPS: Record<Exclude<Action["group"], "turn">, { title: string; icon: LucideIcon; buttons: number }> = {
  move: { title: "Moves", icon: Footprints, buttons: 1 },
  attack: { title: "Attacks", icon: Swords, buttons: 2 },
  stance: { title: "Defend", icon: Shield, buttons: 0 },
  deed: { title: "Deeds", icon: Zap, buttons: 0 },
  spell: { title: "Spells", icon: Sparkles, buttons: 0 },
  item: { title: "Items", icon: Backpack, buttons: 0 },
  other: { title: "Other", icon: Ellipsis, buttons: 0 },
};

const ROWS = [true, false].map((direct) => Object.entries(GROUPS).filter(([, { buttons }]) => buttons > 0 === direct));

/** A phone has one row for moves and attacks and one for the menus, however many there are. */
const FITTED = "max-sm:min-w-0 max-sm:shrink max-sm:grow max-sm:px-1.5 max-sm:[&>svg]:hidden";

const sameProps = <P extends { icon?: LucideIcon }>({ icon: was, ...before }: P, { icon, ...after }: P) =>
  was === icon && JSON.stringify(before) === JSON.stringify(after);

const ActionButton = memo(function ActionButton({ action, icon }: { action: Offer; icon?: LucideIcon }) {
  const aimed = useTable((table) => table.aim?.action === action.key);
  return (
    <Tooltip text={action.obstacle ?? action.detail}>
      <Button
        tone={action.ends && !action.obstacle ? "primary" : "plain"}
        icon={action.ends ? Flag : icon}
        // Any action begins a turn, so a phone can spare the button that does only that.
        className={clsx(action.key === "takeTurn" && "max-sm:hidden", action.group !== "turn" && FITTED)}
        aria-disabled={!!action.obstacle}
        aria-pressed={action.aim === "none" ? undefined : aimed}
        onClick={() => (aimed ? stopAiming() : take(action))}
      >
        <span className="truncate">{action.label}</span>
      </Button>
    </Tooltip>
  );
}, sameProps);

const Group = memo(function Group({
  actor,
  actions,
  title,
  icon,
  buttons,
}: (typeof GROUPS)["move"] & { actor: string; actions: Offer[] }) {
  if (actions.length === 0) return null;
  // A menu of one is a wasted tap.
  const shown = buttons > 0 && actions.length === buttons + 1 ? actions.length : buttons;
  const listed = actions.slice(shown).sort((a, b) => Number(!!a.obstacle) - Number(!!b.obstacle));
  const bare = buttons > 0 || icon === Ellipsis;
  const trigger = (
    <Button
      icon={buttons ? ChevronUp : icon}
      aria-label={buttons ? `More ${title.toLowerCase()}` : title}
      className={clsx(listed[0]?.obstacle && "text-muted", !bare && FITTED)}
    >
      {bare ? null : title}
    </Button>
  );
  return (
    <fieldset aria-label={title} className="contents">
      {actions.slice(0, shown).map((action, index) => (
        <ActionButton key={action.key} action={action} icon={index === 0 ? icon : undefined} />
      ))}
      {listed.length > 0 && (
        <MenuButton trigger={trigger}>
          <ActionMenu actor={actor} actions={listed} />
        </MenuButton>
      )}
    </fieldset>
  );
}, sameProps);

export function ActionBar({ actor }: { actor: Creature }) {
  const game = useTable((table) => table.state.game);
  const actions = useMemo(() => offersFor(game, actor), [game, actor]);
  // Without a map there is nowhere to go.
  const mapless = byId(game.scenes, actor.scene)?.mapless;
  const inGroup = (group: string) =>
    actions.filter((action) => action.group === group && !(mapless && action.aim === "square" && group === "move"));
  const { feet } = movementLeft(game, actor);
  const means = [
    actor.hero && `${actor.hp}/${actor.maxHp} HP`,
    !mapless && (Number.isFinite(feet) ? `${feet} ft left` : "Moves freely"),
    actor.hero && plural(riskDiceLeft(game, actor), "Risk Die", "Risk Dice").replaceAll(" ", "\u00a0"),
    // Once the fight is over, it is easy to walk off without them.
    ...(isFighting(game) ? [] : new Set(actor.dropped.map(({ what }) => `${what} on the floor`))),
  ];
  return (
    <section aria-label={`Actions for ${nameOf(actor)}`} className="grid grid-cols-1 gap-2 p-2.5">
      <div className="flex items-center gap-2">
        <Portrait creature={actor} />
        <div className="min-w-0 flex-1 pl-1">
          <h2 className="truncate font-serif text-base leading-tight font-semibold">{nameOf(actor)}</h2>
          <p className="text-xs leading-tight text-muted">{means.filter(Boolean).join(" · ")}</p>
        </div>
        <SheetButton creature={actor} />
        {inGroup("turn").map((action) => (
          <ActionButton key={action.key} action={action} />
        ))}
      </div>
      <div className="flex flex-wrap gap-1.5">
        {ROWS.map((row, index) => (
          <div key={index} className="flex max-w-full grow gap-1.5 empty:hidden sm:contents">
            {row.map(([group, look]) => (
              <Group key={group} actor={actor.id} actions={inGroup(group)} {...look} />
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
