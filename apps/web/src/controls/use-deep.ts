import { dequal } from "dequal/lite";
import { useRef } from "react";

/** Like zustand's `useShallow`, for a selector that gives plain data: it renders only when that would read differently. */
export function useDeep<S, T>(pick: (state: S) => T): (state: S) => T {
  const last = useRef<T>(undefined);
  return (state) => {
    const next = pick(state);
    if (!dequal(last.current, next)) last.current = next;
    return last.current as T;
  };
}
