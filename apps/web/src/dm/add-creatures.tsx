import { CLASSES, LIMITS } from "@scarlet/events";
import { SAMPLE_HEROES, SPAWN } from "@scarlet/rules";
import { Plus } from "lucide-react";
import { useState } from "react";
import { Button } from "../controls/button.tsx";
import { Drawer } from "../controls/dialog.tsx";
import { Field } from "../controls/field.tsx";
import { NumberInput } from "../controls/number-input.tsx";
import { Switch } from "../controls/switch.tsx";
import { Tabs } from "../controls/tabs.tsx";
import { NewHeroButtons } from "../heroes/making/new-hero-buttons.tsx";
import { send } from "../table/send.ts";
import { closeTool, preparedScene, useTable } from "../table/store.ts";
import { callingOf } from "../turn/calling.ts";
import { Portrait } from "../turn/portrait.tsx";

const CARD = "flex items-center gap-3 rounded-xl border bg-raised p-3";

function Title({ name, detail }: { name: string; detail: string }) {
  return (
    <p className="min-w-0 flex-1">
      <span className="block font-serif text-base font-semibold">{name}</span>
      <span className="text-xs text-muted">{detail}</span>
    </p>
  );
}

function Foes() {
  const [count, setCount] = useState(1);
  const [hidden, setHidden] = useState(false);
  return (
    <form
      className="grid gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        send({ type: "addMonsters", block: SPAWN, count, hidden, scene: preparedScene(useTable.getState())?.id });
      }}
    >
      <div className={CARD}>
        <Portrait creature={{ token: SPAWN.token ?? "monster", side: "foes" }} className="size-12" />
        <Title
          name={SPAWN.name}
          detail={`${SPAWN.hitDice.count} HD · AC ${SPAWN.armorClass} · morale ${SPAWN.morale}`}
        />
      </div>
      <Field label="How many" hint={SPAWN.leader && `Among ${SPAWN.leader.among} or more, one is their leader.`}>
        {(id) => (
          <NumberInput id={id} label="How many" value={count} min={1} max={LIMITS.targets} onChange={setCount} />
        )}
      </Field>
      <Switch
        label="Hidden"
        hint="Players learn nothing of them until you reveal them."
        checked={hidden}
        onChange={setHidden}
      />
      <Button type="submit" tone="primary" icon={Plus}>
        Add {count} {hidden ? "in hiding" : "to the scene"}
      </Button>
    </form>
  );
}

function Heroes() {
  return SAMPLE_HEROES.map((hero) => (
    <div key={hero.name} className={CARD}>
      <Portrait
        creature={{ token: CLASSES[hero.sheet.classes[0]?.class ?? "fighter"], side: "party" }}
        className="size-12"
      />
      <Title name={hero.name} detail={callingOf(hero.sheet)} />
      <Button icon={Plus} aria-label={`Add ${hero.name}`} onClick={() => send({ ...hero, type: "addHero" })}>
        Add
      </Button>
    </div>
  ));
}

export default function AddCreatures() {
  return (
    <Drawer
      title="Add creatures"
      description="They arrive on free squares. Drag them where you want them."
      onClose={closeTool}
    >
      <Tabs
        label="Kind of creature"
        tabs={[
          { title: "Foes", content: <Foes /> },
          {
            title: "Ready heroes",
            content: (
              <>
                <Heroes />
                <NewHeroButtons />
              </>
            ),
          },
        ]}
      />
    </Drawer>
  );
}
