import { Bell, Map as MapIcon, Menu as MenuIcon, Sun } from "lucide-react";
import { useTheme } from "next-themes";
import { useShallow } from "zustand/react/shallow";
import { Button } from "../controls/button.tsx";
import { Menu, MenuCheck, MenuHeading, MenuItem, MenuRule } from "../controls/menu.tsx";
import { useDevice } from "../device/device.ts";
import { openTool, useTable } from "../table/store.ts";
import { TABLE_ENTRIES } from "./registry.ts";

function Entries() {
  const entries = useTable(useShallow((table) => TABLE_ENTRIES.filter((entry) => entry.when(table))));
  const plays = useTable((table) => table.viewer.powers !== "spectator");
  const { chime, showMap } = useDevice();
  const { theme, setTheme } = useTheme();
  return (
    <>
      {entries.map(({ title, icon, tool, run }) => (
        <MenuItem key={title} icon={icon} onSelect={run ?? (() => openTool({ key: tool }))}>
          {title}
        </MenuItem>
      ))}
      {entries.length > 0 && <MenuRule />}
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
    </>
  );
}

export function TableMenu() {
  return (
    <Menu trigger={<Button tone="quiet" icon={MenuIcon} aria-label="Table menu" />}>
      <Entries />
    </Menu>
  );
}
