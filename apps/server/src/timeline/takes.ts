import { automaticKey, type Commit, type Frame, isAutomatic, type KeptDice, type Reply } from "@scarlet/events";
import type { Step } from "../table/live-table.ts";

/** One action as it was played: its commit, then those that answered its prompts. */
export interface Take {
  commits: [Commit, ...Commit[]];
  replies: Reply[];
  /** It ended with a prompt still open. */
  waiting: boolean;
}

/** Names a question so that it can be found again. Prompt ids differ each time, and the round's own move between actions. */
export function topicOf({ interrupted }: Frame, clock: number): string {
  const asking = interrupted?.asking ?? "";
  return interrupted?.command ? asking : automaticKey(clock, asking);
}

function replyOf({ commit: { command }, before: { game } }: Step): Reply | undefined {
  const frame = game.frames.at(-1);
  if (!frame || (command?.type !== "answer" && command?.type !== "cancelPrompt")) return undefined;
  const topic = topicOf(frame, game.clock);
  return command.type === "answer" ? { topic, option: command.option, faces: command.faces } : { topic };
}

export function takesOf(steps: Step[]): Take[] {
  const takes: Take[] = [];
  for (const step of steps) {
    const reply = replyOf(step);
    const replies = step.commit.retaken?.replies ?? (reply ? [reply] : []);
    const waiting = step.after.game.frames.length > 0;
    const take = reply && takes.at(-1);
    if (take)
      Object.assign(take, { commits: [...take.commits, step.commit], replies: [...take.replies, ...replies], waiting });
    else takes.push({ commits: [step.commit], replies, waiting });
  }
  return takes;
}

/** Faces by key, in the order they were rolled: either the round's own, or those of the actions themselves. */
export function diceOf(commits: Commit[], automatic: boolean): KeptDice {
  const dice: KeptDice = {};
  for (const [key, faces] of commits.flatMap((commit) => Object.entries(commit.dice ?? {})))
    if (isAutomatic(key) === automatic) dice[key] = [...(dice[key] ?? []), ...faces];
  return dice;
}
