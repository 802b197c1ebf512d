import { isAutopilotsMove, openPrompt } from "@scarlet/rules";
import { PromptCard } from "../prompt/prompt-card.tsx";
import { useTable } from "../table/store.ts";
import { AimPanel } from "./aim-panel.tsx";
import { useAiming } from "./use-aiming.ts";

/** Whatever needs an answer: the table's prompt, or else where an action is aimed. */
export default function Question() {
  const prompt = useTable(({ state }) => (isAutopilotsMove(state) ? undefined : openPrompt(state.game)));
  const aiming = useAiming();
  if (prompt) return <PromptCard key={prompt.id} prompt={prompt} />;
  return aiming && <AimPanel key={aiming.action.key} aiming={aiming} />;
}
