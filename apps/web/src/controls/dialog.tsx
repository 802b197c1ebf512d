import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

interface DialogProps {
  title: string;
  description: string;
  wide?: boolean;
  onClose(): void;
  children: ReactNode;
}

interface SheetProps extends Omit<DialogProps, "onClose" | "wide"> {
  className: string;
  /** Stays open when something outside it is used. */
  lasting?: boolean;
}

function Sheet({ title, description, children, className, lasting }: SheetProps) {
  return (
    <Primitive.Content
      onInteractOutside={(event) => lasting && event.preventDefault()}
      className={clsx("fixed z-40 flex flex-col bg-surface shadow-float outline-none", className)}
    >
      <div className="px-5 pt-5">
        <Primitive.Title className="pr-9 font-serif text-2xl font-semibold wrap-anywhere">{title}</Primitive.Title>
        <Primitive.Description className="mt-1 text-muted">{description}</Primitive.Description>
      </div>
      <div className="grid grow grid-cols-1 content-start gap-5 overflow-y-auto p-5">{children}</div>
      {/* Last, so that focus lands on the first real control. */}
      <Primitive.Close asChild>
        <Button tone="quiet" icon={X} aria-label="Close" className="absolute top-4 right-3" />
      </Primitive.Close>
    </Primitive.Content>
  );
}

/** Open for as long as it is rendered. */
export function Dialog({ onClose, wide, ...rest }: DialogProps) {
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay data-backdrop className="fixed inset-0 z-40 animate-fade bg-black/55" />
        <Sheet
          className={clsx(
            "inset-0 m-auto h-fit max-h-[calc(100dvh-2rem)] w-[calc(100vw-1.5rem)] animate-rise overflow-hidden rounded-2xl border",
            wide ? "max-w-3xl" : "max-w-120",
          )}
          {...rest}
        />
      </Primitive.Portal>
    </Primitive.Root>
  );
}

/** Slides over the log, and leaves the board in play. Open for as long as it is rendered. */
export function Drawer({ onClose, wide, ...rest }: DialogProps) {
  return (
    <Primitive.Root open modal={false} onOpenChange={onClose}>
      <Primitive.Portal>
        <Sheet
          lasting
          className={clsx(
            "drawer inset-y-0 right-0 w-full animate-slide border-l",
            wide ? "wide max-w-2xl" : "sm:max-w-sm",
          )}
          {...rest}
        />
      </Primitive.Portal>
    </Primitive.Root>
  );
}
