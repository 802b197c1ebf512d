import type { Creature } from "@scarlet/events";
import { nameOf } from "@scarlet/rules";
import { EllipsisVertical } from "lucide-react";
import { useShallow } from "zustand/react/shallow";
import { Button } from "../controls/button.tsx";
import { Menu, MenuHeading, MenuItem } from "../controls/menu.tsx";
import { useTable } from "../table/store.ts";
import { CREATURE_ENTRIES } from "./creature-entries.ts";

export default function CreatureMenu({ creature }: { creature: Creature }) {
  const entries = useTable(useShallow((table) => CREATURE_ENTRIES.filter((entry) => entry.when(table, creature))));
  if (entries.length === 0) return null;
  return (
    <Menu
      align="start"
      trigger={<Button tone="quiet" size="small" icon={EllipsisVertical} aria-label={`More for ${nameOf(creature)}`} />}
    >
      <MenuHeading>{nameOf(creature)}</MenuHeading>
      {entries.map(({ title, icon, run }) => (
        <MenuItem key={title} icon={icon} onSelect={() => run(creature, useTable.getState())}>
          {title}
        </MenuItem>
      ))}
    </Menu>
  );
}
