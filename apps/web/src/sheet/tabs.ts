import { isHero } from "@scarlet/rules";
import type { ComponentType } from "react";
import { GearTab } from "../heroes/gear/gear-tab.tsx";
import { EditTab } from "../overruling/edit-tab.tsx";
import { PurseTab } from "../treasure/hero-purse.tsx";
import { PlayTab } from "./play-tab.tsx";
import { PowersTab } from "./powers-tab.tsx";
import type { Subject } from "./subject.ts";

interface SheetTab {
  title: string;
  when(subject: Subject): boolean;
  Content: ComponentType<Subject>;
}

/** A sheet's tabs, left to right. */
export const SHEET_TABS: SheetTab[] = [
  { title: "Play", when: () => true, Content: PlayTab },
  { title: "Powers", when: ({ creature }) => !!(creature.hero ?? creature.monster), Content: PowersTab },
  { title: "Gear", when: ({ creature }) => isHero(creature), Content: GearTab },
  { title: "Purse", when: ({ creature }) => isHero(creature) && creature.side === "party", Content: PurseTab },
  { title: "Edit", when: ({ dm }) => dm, Content: EditTab },
];
