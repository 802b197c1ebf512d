import { nameOf } from "@scarlet/rules";
import { Link, Skull } from "lucide-react";
import { Button } from "../controls/button.tsx";
import { CARD, Row } from "../sheet/section.tsx";
import type { Subject } from "../sheet/subject.ts";
import { send } from "../table/send.ts";

const FATES = [
  { power: "dead", label: "Dead", icon: Skull },
  { power: "captured", label: "Captured", icon: Link },
];

/** The ruling that a downed hero waits for. */
export function Fate({ creature }: Subject) {
  const ruled = creature.effects.some((effect) => FATES.some(({ power }) => power === effect.power));
  if (!creature.hero || creature.hp > 0 || ruled) return null;
  return (
    <div className={`${CARD} border-gold`}>
      <Row title={`${nameOf(creature)} is down.`}>
        {FATES.map(({ power, label, icon }) => (
          <Button
            key={power}
            size="small"
            icon={icon}
            onClick={() => send({ type: "addEffect", creature: creature.id, power })}
          >
            {label}
          </Button>
        ))}
      </Row>
    </div>
  );
}
