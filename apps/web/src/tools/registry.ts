import { type ComponentType, lazy } from "react";

/** Dialogs and drawers, each fetched when `openTool` first names it. One closes itself with `closeTool`. */
export const TOOLS: Record<ToolKey, ComponentType> = {
  palette: lazy(() => import("../palette/palette.tsx")),
  shortcuts: lazy(() => import("../keys/shortcuts-sheet.tsx")),
  odds: lazy(() => import("../odds/odds-drawer.tsx")),
  temperaments: lazy(() => import("../autopilot/temperaments.tsx")),
  oracle: lazy(() => import("../solo/oracle.tsx")),
  randomEncounter: lazy(() => import("../solo/random-encounter.tsx")),
  invite: lazy(() => import("../people/invite.tsx")),
  people: lazy(() => import("../people/people.tsx")),
  moveSeat: lazy(() => import("../people/move-seat.tsx")),
  gallery: lazy(() => import("../watching/gallery-chat.tsx")),
  export: lazy(() => import("../archive/export-dialog.tsx")),
  mutedOffers: lazy(() => import("../prompt/muted-offers.tsx")),
  startFight: lazy(() => import("../dm/start-fight.tsx")),
  addCreatures: lazy(() => import("../bestiary/bestiary-drawer.tsx")),
  statBlock: lazy(() => import("../bestiary/placed-monster.tsx")),
  scenes: lazy(() => import("../scenes/scenes.tsx")),
  showScene: lazy(() => import("../scenes/show-scene.tsx")),
  fitGrid: lazy(() => import("../scenes/fit-grid.tsx")),
  handouts: lazy(() => import("../handouts/handouts.tsx")),
  handout: lazy(() => import("../handouts/handout-reader.tsx")),
  token: lazy(() => import("../pictures/token-picker.tsx")),
  rewind: lazy(() => import("../dm/rewind-preview.tsx")),
  timeline: lazy(() => import("../timeline/timeline-drawer.tsx")),
  bookmark: lazy(() => import("../timeline/bookmark-dialog.tsx")),
  fork: lazy(() => import("../timeline/fork-dialog.tsx")),
  fightReport: lazy(() => import("../replay/fight-report.tsx")),
  content: lazy(() => import("../content/content-drawer.tsx")),
  settings: lazy(() => import("../settings/settings-drawer.tsx")),
  spoils: lazy(() => import("../treasure/spoils-drawer.tsx")),
  purses: lazy(() => import("../treasure/purses-drawer.tsx")),
  clock: lazy(() => import("../clock/clock-drawer.tsx")),
  journal: lazy(() => import("../journal/journal-drawer.tsx")),
  sessions: lazy(() => import("../sessions/sessions-drawer.tsx")),
  rules: lazy(() => import("../rulebook/rules-drawer.tsx")),
  sheet: lazy(() => import("../sheet/sheet.tsx")),
  dualActivation: lazy(() => import("../sheet/dual-activation.tsx")),
  callForRoll: lazy(() => import("../overruling/call-for-roll.tsx")),
  hazard: lazy(() => import("../overruling/hazard.tsx")),
  reaction: lazy(() => import("../overruling/reaction.tsx")),
  passTime: lazy(() => import("../overruling/pass-time.tsx")),
  newHero: lazy(() => import("../heroes/making/new-hero.tsx")),
  levelUp: lazy(() => import("../heroes/levelling/level-up.tsx")),
};

export type ToolKey =
  | "palette"
  | "shortcuts"
  | "odds"
  | "temperaments"
  | "oracle"
  | "randomEncounter"
  | "invite"
  | "people"
  | "moveSeat"
  | "gallery"
  | "export"
  | "mutedOffers"
  | "startFight"
  | "addCreatures"
  | "statBlock"
  | "scenes"
  | "showScene"
  | "fitGrid"
  | "handouts"
  | "handout"
  | "token"
  | "rewind"
  | "timeline"
  | "bookmark"
  | "fork"
  | "fightReport"
  | "content"
  | "settings"
  | "rules"
  | "spoils"
  | "purses"
  | "clock"
  | "journal"
  | "sessions"
  | "sheet"
  | "dualActivation"
  | "callForRoll"
  | "hazard"
  | "reaction"
  | "passTime"
  | "newHero"
  | "levelUp";
