import { isFighting, isStanding } from "@scarlet/rules";
import { Gem, PawPrint, Skull, Sparkles, SquareTerminal } from "lucide-react";
import { Button } from "../controls/button.tsx";
import { send } from "../table/send.ts";
import { openTool, useTable } from "../table/store.ts";

async function takeSpoils(): Promise<void> {
  // A fight can leave nothing to take, and is over all the same.
  await send({ type: "takeSpoils" });
  await send({ type: "endFight" });
}

/** What a DM would do between fights. */
export default function SoloBar() {
  const game = useTable((table) => table.state.game);
  if (isFighting(game)) return null;
  const party = game.creatures.filter(({ side }) => side === "party");
  if (party.length > 0 && !party.some((it) => isStanding(game, it)))
    return (
      <p role="status" className="flex items-center justify-center gap-2 border-b p-3 text-scarlet">
        <Skull aria-hidden className="size-4 shrink-0" />
        The party has fallen. Undo to try again, or make a new hero.
      </p>
    );
  return (
    <div role="toolbar" aria-label="Solo" className="flex flex-wrap items-center gap-1.5 border-b p-2">
      {game.encounter.phase === "aftermath" && (
        <Button tone="primary" icon={Gem} onClick={takeSpoils}>
          Take spoils
        </Button>
      )}
      <Button icon={Sparkles} onClick={() => openTool({ key: "oracle" })}>
        Oracle
      </Button>
      <Button icon={PawPrint} onClick={() => openTool({ key: "randomEncounter" })}>
        Encounter
      </Button>
      <Button
        tone="quiet"
        icon={SquareTerminal}
        className="ml-auto max-sm:hidden"
        onClick={() => openTool({ key: "palette" })}
      >
        Type it: Ctrl+K
      </Button>
    </div>
  );
}
