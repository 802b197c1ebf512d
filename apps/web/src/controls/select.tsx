import { clsx } from "clsx";
import { Check, ChevronDown } from "lucide-react";
import { Select as Primitive } from "radix-ui";
import { type ComponentProps, useState } from "react";
import { BOX } from "./field.tsx";
import { ROW, SHEET } from "./menu.tsx";

interface SelectProps<T> extends Pick<ComponentProps<"button">, "id" | "aria-label" | "className"> {
  value: T;
  options: readonly { value: T; label: string }[];
  onChange(value: T): void;
}

export function Select<T extends string>({ value, options, onChange, className, ...rest }: SelectProps<T>) {
  // Radix renders the options even while it is shut, and most are never opened.
  const [approached, setApproached] = useState(false);
  const approach = () => setApproached(true);
  return (
    // Within a form, Radix answers a value that it has no option for with an empty one.
    <Primitive.Root value={value} onValueChange={(next: T) => next && onChange(next)} onOpenChange={approach}>
      <Primitive.Trigger
        className={clsx(BOX, "inline-flex items-center justify-between gap-2", className)}
        onFocus={approach}
        {...rest}
      >
        <span className="truncate">
          <Primitive.Value>{options.find((option) => option.value === value)?.label}</Primitive.Value>
        </span>
        <ChevronDown aria-hidden className="size-4 shrink-0 text-muted" />
      </Primitive.Trigger>
      {approached && (
        <Primitive.Portal>
          <Primitive.Content
            position="popper"
            sideOffset={4}
            className={clsx(SHEET, "min-w-(--radix-select-trigger-width)")}
          >
            <Primitive.Viewport>
              {options.map((option) => (
                <Primitive.Item key={option.value} value={option.value} className={clsx(ROW, "justify-between")}>
                  <Primitive.ItemText>{option.label}</Primitive.ItemText>
                  <Primitive.ItemIndicator>
                    <Check aria-hidden className="size-4 text-scarlet" />
                  </Primitive.ItemIndicator>
                </Primitive.Item>
              ))}
            </Primitive.Viewport>
          </Primitive.Content>
        </Primitive.Portal>
      )}
    </Primitive.Root>
  );
}
