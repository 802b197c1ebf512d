import type { Creature } from "@scarlet/events";
import { isInFight } from "@scarlet/rules";
import {
  BellOff,
  BookOpen,
  Bot,
  CalendarDays,
  ChartColumn,
  CircleUser,
  Coins,
  Dices,
  Download,
  Eye,
  EyeOff,
  Gem,
  Hand,
  Hourglass,
  Images,
  type LucideIcon,
  Mail,
  MessagesSquare,
  Milestone,
  Moon,
  NotebookPen,
  PawPrint,
  Pencil,
  ScrollText,
  SlidersHorizontal,
  Smartphone,
  Sparkles,
  SquareTerminal,
  Trash2,
  UserMinus,
  UserPen,
  UserPlus,
  Users,
} from "lucide-react";
import { type ComponentType, lazy } from "react";
import { endSession } from "../sessions/end-session.ts";
import { send } from "../table/send.ts";
import { isDm, isReadOnly, mayCommand, openTool, playerOf, seesAll, type TableState } from "../table/store.ts";

/** Dialogs and drawers, each fetched when `openTool` first names it. One closes itself with `closeTool`. */
export const TOOLS: Record<ToolKey, ComponentType> = {
  palette: lazy(() => import("../palette/palette.tsx")),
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

interface TableEntry {
  title: string;
  icon: LucideIcon;
  tool: ToolKey;
  /** Does something first, and opens the tool itself. */
  run?(): void;
  when(table: TableState): boolean;
  /** Also a button in the DM's bar, where there is room. */
  pinned?: true;
}

const inCharge = (table: TableState) => isDm(table) && !isReadOnly(table);
const dmAtWork = (table: TableState) => seesAll(table) && !isReadOnly(table);
const seated = (table: TableState) => table.viewer.powers !== "spectator";

/** The table's menu, top to bottom. */
export const TABLE_ENTRIES: TableEntry[] = [
  { title: "Scenes", icon: Images, tool: "scenes", when: dmAtWork, pinned: true },
  { title: "Bestiary", icon: PawPrint, tool: "addCreatures", when: dmAtWork, pinned: true },
  { title: "Invite", icon: UserPlus, tool: "invite", when: isDm, pinned: true },
  { title: "New hero", icon: UserPen, tool: "newHero", when: (table) => !isReadOnly(table) },
  { title: "Spoils", icon: Gem, tool: "spoils", when: dmAtWork },
  {
    title: "Oracle",
    icon: Sparkles,
    tool: "oracle",
    when: (table) => seated(table) && !!table.state.game.settings.solo,
  },
  { title: "Odds", icon: ChartColumn, tool: "odds", when: seesAll },
  { title: "Random encounter", icon: Dices, tool: "randomEncounter", when: inCharge },
  { title: "Purses", icon: Coins, tool: "purses", when: () => true },
  { title: "Clock and torches", icon: Hourglass, tool: "clock", when: () => true },
  { title: "Journal", icon: NotebookPen, tool: "journal", when: () => true },
  { title: "Game sessions", icon: CalendarDays, tool: "sessions", when: () => true },
  { title: "End the session", icon: Moon, tool: "sessions", run: endSession, when: inCharge },
  { title: "Handouts", icon: Mail, tool: "handouts", when: () => true },
  { title: "Content", icon: ScrollText, tool: "content", when: dmAtWork },
  { title: "Timeline", icon: Milestone, tool: "timeline", when: () => true },
  { title: "Table settings", icon: SlidersHorizontal, tool: "settings", when: () => true },
  { title: "Commands (Ctrl+K)", icon: SquareTerminal, tool: "palette", when: () => true },
  { title: "The rules", icon: BookOpen, tool: "rules", when: () => true },
  { title: "Muted offers", icon: BellOff, tool: "mutedOffers", when: seated },
  {
    title: "Spectators’ chat",
    icon: MessagesSquare,
    tool: "gallery",
    when: (table) => isDm(table) && table.state.table.watching.chat,
  },
  { title: "Export", icon: Download, tool: "export", when: () => true },
  { title: "People", icon: Users, tool: "people", when: seated },
  { title: "Use another device", icon: Smartphone, tool: "moveSeat", when: seated },
];

interface CreatureEntry {
  title: string;
  icon: LucideIcon;
  when(table: TableState, creature: Creature): boolean;
  run(creature: Creature, table: TableState): void;
}

const holderOf = (table: TableState, id: string) =>
  table.state.table.seats.find((seat) => seat.claims.includes(id))?.id;

const isOnAutopilot = (table: TableState, id: string) => table.state.table.autopilot.allies.includes(id);

/** A creature's menu in the turn order. */
export const CREATURE_ENTRIES: CreatureEntry[] = [
  {
    title: "Play this one",
    icon: Hand,
    when: (table, { id, side }) => table.viewer.powers === "player" && side === "party" && !playerOf(table, id),
    run: ({ id }) => send({ type: "claim", creature: id, claimed: true }),
  },
  {
    title: "Free for another player",
    icon: UserMinus,
    when: (table, { id }) => !!holderOf(table, id) && (isDm(table) || holderOf(table, id) === table.viewer.seat),
    run: ({ id }, table) => send({ type: "claim", creature: id, claimed: false, seat: holderOf(table, id) }),
  },
  {
    title: "Autopilot this turn",
    icon: Bot,
    when: (table, it) => mayCommand(table, it.id) && it.hp > 0 && isInFight(table.state.game, it),
    run: ({ id }) => send({ type: "autopilot", play: "turn", creature: id }),
  },
  {
    title: "Leave on autopilot",
    icon: Bot,
    when: (table, { id, side }) => side === "party" && mayCommand(table, id) && !isOnAutopilot(table, id),
    run: ({ id }) => send({ type: "autopilot", play: "ally", creature: id }),
  },
  {
    title: "Take off autopilot",
    icon: Hand,
    when: (table, { id }) => mayCommand(table, id) && isOnAutopilot(table, id),
    run: ({ id }) => send({ type: "autopilot", play: "ally", creature: id, on: false }),
  },
  {
    title: "Hide from players",
    icon: EyeOff,
    when: (table, { hidden, side }) => dmAtWork(table) && !hidden && side === "foes",
    run: ({ id }) => send({ type: "setHidden", creatures: [id], hidden: true }),
  },
  {
    title: "Reveal",
    icon: Eye,
    when: (table, { hidden }) => dmAtWork(table) && hidden,
    run: ({ id }) => send({ type: "setHidden", creatures: [id], hidden: false }),
  },
  {
    title: "Change token",
    icon: CircleUser,
    when: dmAtWork,
    run: ({ id }) => openTool({ key: "token", creature: id }),
  },
  {
    title: "Edit stat block",
    icon: Pencil,
    when: (table, { monster }) => dmAtWork(table) && monster !== undefined,
    run: ({ id }) => openTool({ key: "statBlock", creature: id }),
  },
  {
    title: "Remove",
    icon: Trash2,
    when: inCharge,
    run: ({ id }) => send({ type: "removeCreatures", creatures: [id] }),
  },
];
