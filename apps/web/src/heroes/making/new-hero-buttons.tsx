import { Dices, UserPlus } from "lucide-react";
import { Button } from "../../controls/button.tsx";
import { useTask } from "../../controls/use-task.ts";
import { openTool } from "../../table/store.ts";

const arriveAtRandom = async () => (await import("./arrive.ts")).arriveAtRandom();

export function NewHeroButtons() {
  const { busy, run } = useTask();
  return (
    <div className="flex flex-wrap gap-1.5">
      <Button icon={UserPlus} onClick={() => openTool({ key: "newHero" })}>
        Make a hero
      </Button>
      <Button icon={Dices} disabled={busy} onClick={() => run(arriveAtRandom)}>
        Random hero
      </Button>
    </div>
  );
}
