import { Drawer } from "../controls/dialog.tsx";
import { Tabs } from "../controls/tabs.tsx";
import { closeTool, useTable } from "../table/store.ts";
import { BranchList } from "./branch-list.tsx";
import { ChapterList } from "./chapter-list.tsx";

const TABS = [
  { title: "The game", content: <ChapterList /> },
  { title: "Undone branches", content: <BranchList /> },
];

export default function TimelineDrawer() {
  const seesBranches = useTable((table) => table.viewer.sight === "dm");
  return (
    <Drawer title="Timeline" description="Pick a moment to watch it. Play goes on meanwhile." onClose={closeTool}>
      {seesBranches ? <Tabs label="Timeline" tabs={TABS} /> : <ChapterList />}
    </Drawer>
  );
}
