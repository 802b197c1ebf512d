import { Slot } from "radix-ui";
import { createContext, type ReactElement, type ReactNode, type SyntheticEvent, useId, useState } from "react";
import { Lazily } from "./lazily.tsx";

interface Opener {
  id: string;
  control: HTMLElement;
  open: boolean;
  setOpen(open: boolean): void;
}

export const OpenerContext = createContext<Opener | undefined>(undefined);

/** Opens the `MenuSheet` among its children. They mount only once the button is approached, as most never are. */
export function MenuButton({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  const id = useId();
  const [control, setControl] = useState<HTMLElement>();
  const [open, setOpen] = useState(false);
  const approach = (event: SyntheticEvent<HTMLElement>) => setControl(event.currentTarget);
  function turn(event: SyntheticEvent<HTMLElement>, to: boolean): void {
    approach(event);
    setOpen(to);
  }
  return (
    <>
      <Slot.Root
        id={id}
        aria-haspopup="menu"
        aria-expanded={open}
        aria-controls={open ? `${id}-menu` : undefined}
        onPointerEnter={approach}
        onFocus={approach}
        onPointerDown={(event) => {
          if (event.button !== 0 || event.ctrlKey) return;
          // The button would take the focus from the menu.
          if (!open) event.preventDefault();
          turn(event, !open);
        }}
        onKeyDown={(event) => {
          if (!["Enter", " ", "ArrowDown"].includes(event.key)) return;
          event.preventDefault();
          turn(event, event.key === "ArrowDown" || !open);
        }}
      >
        {trigger}
      </Slot.Root>
      {control && (
        <OpenerContext value={{ id, control, open, setOpen }}>
          <Lazily>{children}</Lazily>
        </OpenerContext>
      )}
    </>
  );
}
