import { type Game, LIMITS } from "@scarlet/events";
import { barsOf, catalogueOf, powerOf, titleOf } from "@scarlet/rules";
import type { ReactNode } from "react";
import { Field, Input } from "../../controls/field.tsx";
import { Choices } from "../../sheet/choices.tsx";
import { Hint } from "../../sheet/section.tsx";

export const missingName = (name: string) => (name.trim() ? undefined : "Give the hero a name.");

export function NameField({
  name,
  onChange,
  children,
}: {
  name: string;
  onChange(name: string): void;
  children?: ReactNode;
}) {
  return (
    <Field label="Hero’s name">
      {(id) => (
        <div className="flex gap-1.5">
          <Input id={id} maxLength={LIMITS.name} value={name} onChange={({ target }) => onChange(target.value)} />
          {children}
        </div>
      )}
    </Field>
  );
}

export function RaceChoice({ game, race, onPick }: { game: Game; race: string; onPick(race: string): void }) {
  const bars = barsOf(race).map(titleOf);
  return (
    <Choices
      title="Race"
      options={catalogueOf(game, "race").map(({ id, name }) => ({ value: id, label: name }))}
      chosen={[race]}
      onPick={onPick}
    >
      <Hint>
        {powerOf(game, race)?.text} {bars.length > 0 && `Barred from ${bars.join(" and ")}.`}
      </Hint>
    </Choices>
  );
}
