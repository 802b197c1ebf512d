import { useMemo } from "react";
import { useTable } from "../table/store.ts";
import { type Aiming, aimingOf } from "./aim.ts";

export function useAiming(): Aiming | null {
  const aim = useTable((table) => table.aim);
  const game = useTable((table) => table.aim && table.state.game);
  return useMemo(() => game && aimingOf(game, aim), [game, aim]);
}
