import { byId } from "@scarlet/events";
import { DUAL, knownPower } from "@scarlet/rules";
import { MenuItem, MenuSheet } from "../controls/menu.tsx";
import { openTool, useTable } from "../table/store.ts";
import { type Offer, take } from "./offers.ts";

/** A closing menu takes focus back to its button, unless a list of targets has just opened. */
const yieldToTargets = (event: Event) => useTable.getState().aim && event.preventDefault();

/** The actions of a group that have no button of their own. */
export default function ActionMenu({ actor, actions }: { actor: string; actions: Offer[] }) {
  const dual = useTable(({ state: { game } }) => {
    const doer = actions[0]?.group === "deed" && byId(game.creatures, actor);
    return !!doer && !!knownPower(game, doer, DUAL);
  });
  return (
    <MenuSheet side="top" align="start" onCloseAutoFocus={yieldToTargets}>
      {dual && (
        <MenuItem
          detail="Two deeds for one Risk Die"
          onSelect={() => openTool({ key: "dualActivation", creature: actor })}
        >
          Dual Activation…
        </MenuItem>
      )}
      {actions.map((action) => (
        <MenuItem
          key={action.key}
          dimmed={!!action.obstacle}
          detail={action.obstacle ?? action.detail}
          onSelect={() => take(action)}
        >
          {action.label}
        </MenuItem>
      ))}
    </MenuSheet>
  );
}
