import { Slot } from "radix-ui";
import { type ReactElement, useId, useState } from "react";
import { Lazily } from "./lazily.tsx";
import { onDemand } from "./on-demand.tsx";

export const Tip = onDemand(() => import("./tip.tsx"));

const DELAY_MS = 350;
/** For this long after one has gone, the next shows at once. */
const BROWSING_MS = 300;

/** At most one is showing or about to. */
let current: { hide(): void; shown: boolean } | undefined;
let hiddenAt = -Infinity;

function hide(): void {
  if (current?.shown) hiddenAt = performance.now();
  current?.hide();
  current = undefined;
}

/** A phone has no hover, so whatever this says must also be reachable by a tap or be the control's label. */
export function Tooltip({ text, children }: { text: string | undefined; children: ReactElement }) {
  const id = useId();
  const [control, setControl] = useState<HTMLElement>();
  function show(target: HTMLElement, delay: number): void {
    hide();
    const timer = setTimeout(
      () => {
        if (current) current.shown = true;
        setControl(target);
      },
      performance.now() - hiddenAt < BROWSING_MS ? 0 : delay,
    );
    const withdraw = () => {
      clearTimeout(timer);
      setControl(undefined);
    };
    current = { hide: withdraw, shown: false };
  }
  return (
    <>
      <Slot.Root
        aria-describedby={control && text ? id : undefined}
        onPointerEnter={({ pointerType, currentTarget }) => pointerType !== "touch" && show(currentTarget, DELAY_MS)}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && show(currentTarget, 0)}
        onPointerLeave={hide}
        onPointerDown={hide}
        onClick={hide}
        onBlur={hide}
      >
        {children}
      </Slot.Root>
      {control && text && (
        <Lazily>
          <Tip id={id} control={control} text={text} onClose={hide} />
        </Lazily>
      )}
    </>
  );
}
