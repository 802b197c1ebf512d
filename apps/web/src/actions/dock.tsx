import { isAutopilotsMove } from "@scarlet/rules";
import { lazy } from "react";
import { Lazily } from "../controls/lazily.tsx";
import { ClaimHero } from "../join/claim-hero.tsx";
import { PromptCard } from "../prompt/prompt-card.tsx";
import { PreparingBar } from "../scenes/preparing-bar.tsx";
import { actorOf, isDm, preparedScene, seesAll, useTable } from "../table/store.ts";
import { ActionBar } from "./action-bar.tsx";
import { AimPanel } from "./aim-panel.tsx";
import { useAiming } from "./use-aiming.ts";

const AutopilotBar = lazy(() => import("../autopilot/autopilot-bar.tsx"));
const ReplayBar = lazy(() => import("../replay/replay-bar.tsx"));
const RetakePanel = lazy(() => import("../timeline/retake-panel.tsx"));
const SoloBar = lazy(() => import("../solo/solo-bar.tsx"));
const SpoilsBar = lazy(() => import("../treasure/spoils-bar.tsx"));

function Bar() {
  const actor = useTable(actorOf);
  const dm = useTable(isDm);
  const preparing = useTable((table) => !!preparedScene(table));
  if (preparing) return <PreparingBar />;
  if (actor) return <ActionBar actor={actor} />;
  return dm ? (
    <p className="p-4 text-center text-muted">Pick a creature, on the map or in the list, to act for it.</p>
  ) : (
    <ClaimHero />
  );
}

function Question() {
  const prompt = useTable(({ state }) => (isAutopilotsMove(state) ? undefined : state.game.frames.at(-1)?.prompt));
  const aiming = useAiming();
  if (prompt) return <PromptCard key={prompt.id} prompt={prompt} />;
  return aiming && <AimPanel key={aiming.action.key} aiming={aiming} />;
}

/** The foot of the board: what this viewer can do now, and above it whatever needs an answer. */
export function Dock() {
  const replaying = useTable((table) => table.past !== null);
  const watching = useTable((table) => table.viewer.powers === "spectator");
  const dm = useTable(isDm);
  const knowsAll = useTable(seesAll);
  if (watching && !replaying) return <div />;
  return (
    <div className="relative z-20 mx-auto w-full border-t bg-surface lg:panel lg:col-start-2 lg:row-start-2 lg:max-w-3xl">
      <Lazily>{dm && !replaying && (knowsAll ? <SpoilsBar /> : <SoloBar />)}</Lazily>
      <Lazily>{knowsAll && !replaying && <RetakePanel />}</Lazily>
      <Lazily>{!replaying && <AutopilotBar />}</Lazily>
      <Lazily>{replaying && <ReplayBar />}</Lazily>
      {!replaying && <Bar />}
      {/* On a phone it covers the bar rather than the map. */}
      <div className="absolute inset-x-0 grid grid-cols-1 empty:hidden max-lg:bottom-0 max-lg:min-h-full max-lg:*:content-start max-lg:*:rounded-b-none lg:bottom-full lg:mb-2">
        {!replaying && <Question />}
      </div>
    </div>
  );
}
