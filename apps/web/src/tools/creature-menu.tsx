import { byId } from "@scarlet/events";
import { EllipsisVertical } from "lucide-react";
import { memo } from "react";
import { useShallow } from "zustand/react/shallow";
import { Button } from "../controls/button.tsx";
import { Menu, MenuHeading, MenuItem } from "../controls/menu.tsx";
import { shownGame, useTable } from "../table/store.ts";
import { CREATURE_ENTRIES } from "./creature-entries.ts";

/** It takes an id, because a creature changes with most commits and its menu with few. */
export default memo(function CreatureMenu({ id, name }: { id: string; name: string }) {
  const entries = useTable(
    useShallow((table) => {
      const creature = byId(shownGame(table).creatures, id);
      return creature ? CREATURE_ENTRIES.filter((entry) => entry.when(table, creature)) : [];
    }),
  );
  if (entries.length === 0) return null;
  return (
    <Menu
      align="start"
      trigger={<Button tone="quiet" size="small" icon={EllipsisVertical} aria-label={`More for ${name}`} />}
    >
      <MenuHeading>{name}</MenuHeading>
      {entries.map(({ title, icon, run }) => (
        <MenuItem key={title} icon={icon} onSelect={() => run(id, useTable.getState())}>
          {title}
        </MenuItem>
      ))}
    </Menu>
  );
});
