import { useDeferredValue } from "react";

/** The first screenful of a long list answers the tap that opened it, and the rest follows without holding up the page. */
export function useFirstFew<T>(items: readonly T[], few: number): readonly T[] {
  return useDeferredValue(true, false) ? items : items.slice(0, few);
}
