import type { Creature } from "@scarlet/events";
import { nameOf } from "@scarlet/rules";
import { ScrollText } from "lucide-react";
import { memo } from "react";
import { type ButtonProps, IconButton } from "../controls/button.tsx";
import { openTool } from "../table/store.ts";

type Sized = Pick<ButtonProps, "size">;

const Opener = memo(function Opener({ id, name, size }: { id: string; name: string } & Sized) {
  return (
    <IconButton
      icon={ScrollText}
      size={size}
      label={`Sheet of ${name}`}
      onClick={() => openTool({ key: "sheet", creature: id })}
    />
  );
});

/** A creature changes with most commits, and its button with few. */
export function SheetButton({ creature, size }: { creature: Creature } & Sized) {
  return <Opener id={creature.id} name={nameOf(creature)} size={size} />;
}
