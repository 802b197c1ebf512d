import type { Creature } from "@scarlet/events";
import { nameOf } from "@scarlet/rules";
import { ScrollText } from "lucide-react";
import { type ButtonProps, IconButton } from "../controls/button.tsx";
import { openTool } from "../table/store.ts";

export function SheetButton({ creature, size }: { creature: Creature } & Pick<ButtonProps, "size">) {
  return (
    <IconButton
      icon={ScrollText}
      size={size}
      label={`Sheet of ${nameOf(creature)}`}
      onClick={() => openTool({ key: "sheet", creature: creature.id })}
    />
  );
}
