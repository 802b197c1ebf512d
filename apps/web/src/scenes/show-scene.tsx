import type { Scene, Square } from "@scarlet/events";
import { Presentation } from "lucide-react";
import { type MouseEvent, useState } from "react";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Field, Problem } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { NumberInput } from "../controls/number-input.tsx";
import { Switch } from "../controls/switch.tsx";
import { useTask } from "../controls/use-task.ts";
import { carryOut } from "../table/send.ts";
import { closeTool, prepare, stagedScene, useTable } from "../table/store.ts";
import { ScenePlan } from "./scene-plan.tsx";

const FOG = {
  off: "It has no fog, so they will see all of it.",
  sight: "They will see only what the party sees.",
  manual: "They will see only what you have revealed.",
};

function Entrance({ scene, at, onChange }: { scene: Scene; at: Square; onChange(at: Square): void }) {
  const { columns, rows } = scene;
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    if (x >= 0 && y >= 0 && x < columns && y < rows) onChange({ x: Math.floor(x), y: Math.floor(y) });
  };
  return (
    <div className="grid gap-3">
      <p className="eyebrow">Tap where they arrive</p>
      <ScenePlan scene={scene} onClick={pick} className="h-64 w-full cursor-crosshair rounded-xl border bg-ink">
        <circle
          cx={at.x + 0.5}
          cy={at.y + 0.5}
          r={Math.max(0.45, Math.max(columns, rows) / 40)}
          vectorEffect="non-scaling-stroke"
          className="fill-party stroke-white stroke-2"
        />
      </ScenePlan>
      <div className="flex flex-wrap justify-between gap-2">
        {(
          [
            ["Column", "x", columns],
            ["Row", "y", rows],
          ] as const
        ).map(([label, axis, most]) => (
          <Field key={axis} label={label}>
            {(id) => (
              <NumberInput
                {...{ id, label }}
                value={at[axis] + 1}
                min={1}
                max={most}
                onChange={(number) => onChange({ ...at, [axis]: number - 1 })}
              />
            )}
          </Field>
        ))}
      </div>
    </div>
  );
}

function Showing({ scene }: { scene: Scene }) {
  const away = useTable(({ state }) => state.game.creatures.some((it) => it.side === "party" && it.scene !== scene.id));
  const [party, setParty] = useState(away);
  const [at, setAt] = useState({ x: scene.columns >> 1, y: scene.rows >> 1 });
  const { busy, problem, run } = useTask();
  const show = async () => {
    await carryOut({ type: "showScene", scene: scene.id, party, ...(party && { at }) });
    prepare(null);
    closeTool();
  };
  return (
    <Dialog
      title={`Show ${scene.name}`}
      description={scene.mapless ? "It has no map, so play goes by list." : FOG[scene.fog]}
      onClose={closeTool}
    >
      <Form className="grid grid-cols-1 gap-4" onSubmit={() => run(show)}>
        <Switch
          label="Bring the party"
          hint="Otherwise they stay where they are."
          checked={party}
          onChange={setParty}
        />
        {party && !scene.mapless && <Entrance scene={scene} at={at} onChange={setAt} />}
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" icon={Presentation} disabled={busy}>
          Show the players
        </Button>
      </Form>
    </Dialog>
  );
}

export default function ShowScene() {
  const scene = useTable(stagedScene);
  return scene && <Showing key={scene.id} scene={scene} />;
}
