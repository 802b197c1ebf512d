import { Tooltip as Primitive } from "radix-ui";
import { StandIn } from "./stand-in.ts";

interface TipProps {
  id: string;
  control: HTMLElement;
  text: string;
  onClose(): void;
}

/** A tooltip while it shows. */
export default function Tip({ id, control, text, onClose }: TipProps) {
  return (
    <Primitive.Provider disableHoverableContent>
      <Primitive.Root open onOpenChange={onClose}>
        <Primitive.Trigger asChild>
          <StandIn control={control} />
        </Primitive.Trigger>
        <Primitive.Portal>
          <Primitive.Content
            id={id}
            sideOffset={6}
            collisionPadding={8}
            className="pointer-events-none z-50 max-w-72 animate-fade rounded-md bg-paper px-2 py-1 text-xs font-medium text-ink shadow-float"
          >
            {text}
          </Primitive.Content>
        </Primitive.Portal>
      </Primitive.Root>
    </Primitive.Provider>
  );
}
