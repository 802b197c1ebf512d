import { Tabs as Primitive } from "radix-ui";
import type { ReactNode } from "react";

interface TabsProps {
  label: string;
  tabs: { title: string; content: ReactNode }[];
  /** For a caller that changes tabs itself. */
  chosen?: number;
  onChoose?(index: number): void;
}

export function Tabs({ label, tabs, chosen, onChoose }: TabsProps) {
  return (
    <Primitive.Root defaultValue="0" value={chosen?.toString()} onValueChange={(index) => onChoose?.(Number(index))}>
      <Primitive.List aria-label={label} className="mb-4 flex gap-5 overflow-x-auto border-b">
        {tabs.map(({ title }, index) => (
          <Primitive.Trigger
            key={title}
            value={String(index)}
            className="border-b-2 border-transparent py-2 font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-paper data-[state=active]:border-scarlet data-[state=active]:text-paper"
          >
            {title}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map(({ title, content }, index) => (
        <Primitive.Content key={title} value={String(index)} className="grid grid-cols-1 gap-4">
          {content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
