import type { HeroRecord, Sheet } from "@scarlet/events";
import type { Build } from "@scarlet/rules";
import { create } from "zustand";

interface Drafts {
  buildHero: Partial<Build>;
  enterHero: Partial<Pick<HeroRecord, "name" | "token" | "maxHp"> & { sheet: Partial<Sheet> }>;
}

/** What has been chosen or typed so far. It is kept here so that a stray Escape or another tab loses none of it. */
export const useDrafts = create<Drafts>(() => ({ buildHero: {}, enterHero: {} }));
