import { Tooltip as Primitive } from "radix-ui";
import type { ReactElement } from "react";

/** A phone has no hover, so whatever this says must also be reachable by a tap or be the control's label. */
export function Tooltip({ text, children }: { text: string | undefined; children: ReactElement }) {
  return (
    <Primitive.Root disableHoverableContent>
      <Primitive.Trigger asChild>{children}</Primitive.Trigger>
      {text && (
        <Primitive.Portal>
          <Primitive.Content
            sideOffset={6}
            collisionPadding={8}
            className="pointer-events-none z-50 max-w-72 animate-fade rounded-md bg-paper px-2 py-1 text-xs font-medium text-ink shadow-float"
          >
            {text}
          </Primitive.Content>
        </Primitive.Portal>
      )}
    </Primitive.Root>
  );
}
