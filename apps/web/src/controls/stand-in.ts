import { type Ref, useImperativeHandle } from "react";

/** Gives Radix, as its trigger, a control that is on the page already. So Radix need not mount until it is wanted. */
export function StandIn({ control, ref }: { control: HTMLElement; ref?: Ref<HTMLElement> }): null {
  useImperativeHandle(ref, () => control, [control]);
  return null;
}
