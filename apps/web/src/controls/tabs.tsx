import { Tabs as Primitive } from "radix-ui";
import { type ReactNode, useState } from "react";

interface TabsProps {
  label: string;
  tabs: { title: string; content: ReactNode }[];
  /** For a caller that changes tabs itself. */
  chosen?: number;
  onChoose?(index: number): void;
}

export function Tabs({ label, tabs, chosen, onChoose }: TabsProps) {
  const [own, setOwn] = useState(0);
  const shown = chosen ?? own;
  function choose(index: number): void {
    setOwn(index);
    onChoose?.(index);
  }
  return (
    <Primitive.Root value={String(shown)} onValueChange={(index) => choose(Number(index))}>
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
      <Primitive.Content key={shown} value={String(shown)} className="grid grid-cols-1 gap-4">
        {tabs[shown]?.content}
      </Primitive.Content>
    </Primitive.Root>
  );
}
