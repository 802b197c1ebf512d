import { Bell, Map as MapIcon, Sun } from "lucide-react";
import { useTheme } from "next-themes";
import { useShallow } from "zustand/react/shallow";
import { LongMenuSheet, MenuCheck, MenuHeading, MenuItem } from "../controls/menu.tsx";
import { useDevice } from "../device/device.ts";
import { keyOf } from "../keys/shortcuts.ts";
import { openTool, useTable } from "../table/store.ts";
import { TOOLS } from "./registry.ts";
import { TABLE_ENTRIES, TABLE_MENU } from "./table-entries.ts";

function Entries() {
  const offered = useTable(useShallow((table) => TABLE_ENTRIES.filter((entry) => entry.when(table))));
  return Object.entries(TABLE_MENU).map(([heading, all]) => {
    const entries = all.filter((entry) => offered.includes(entry));
    return (
      entries.length > 0 && (
        <div key={heading}>
          <MenuHeading>{heading}</MenuHeading>
          {entries.map(({ title, icon, tool, shortcut, run }) => (
            <MenuItem
              key={title}
              icon={icon}
              shortcut={shortcut && keyOf(shortcut)}
              onLinger={TOOLS[tool].fetchAhead}
              onSelect={run ?? (() => openTool({ key: tool }))}
            >
              {title}
            </MenuItem>
          ))}
        </div>
      )
    );
  });
}

function OnThisDevice() {
  const plays = useTable((table) => table.viewer.powers !== "spectator");
  const { chime, showMap } = useDevice();
  const { theme, setTheme } = useTheme();
  return (
    <div>
      <MenuHeading>On this device</MenuHeading>
      <MenuCheck icon={MapIcon} checked={showMap} onChange={(on) => useDevice.setState({ showMap: on })}>
        Show the map
      </MenuCheck>
      {plays && (
        <MenuCheck icon={Bell} checked={chime} onChange={(on) => useDevice.setState({ chime: on })}>
          Chime on my turn
        </MenuCheck>
      )}
      <MenuCheck icon={Sun} checked={theme === "light"} onChange={(on) => setTheme(on ? "light" : "dark")}>
        Light theme
      </MenuCheck>
    </div>
  );
}

export default function TableMenu() {
  return (
    <LongMenuSheet>
      <div className="w-102 max-w-full columns-2 gap-0 children:break-inside-avoid children:pb-1">
        <Entries />
        <OnThisDevice />
      </div>
    </LongMenuSheet>
  );
}
