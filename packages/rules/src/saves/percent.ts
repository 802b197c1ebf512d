import { copyWith } from "@scarlet/events";
import type { Play } from "../play/play.ts";

/** Rolls a d100, and says whether it came in at or under the percentage. */
export function rollChance(play: Play, by: string | undefined, name: string, percent: number, secret = false): boolean {
  const card = { purpose: "chance", label: `${name} (${percent}%)`, by } as const;
  const dice = play.roll(card, 1, 100);
  const total = dice[0]?.face ?? 100;
  play.show(
    copyWith(card, {
      dice,
      parts: [],
      total,
      needs: percent,
      outcome: total <= percent ? ("success" as const) : ("failure" as const),
    }),
    secret,
  );
  return total <= percent;
}
