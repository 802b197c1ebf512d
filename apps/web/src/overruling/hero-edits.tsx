import type { Hero, Sheet } from "@scarlet/events";
import { catalogueOf, titleOf } from "@scarlet/rules";
import { Field } from "../controls/field.tsx";
import { Select } from "../controls/select.tsx";
import { ClassRows, TraitRows } from "../heroes/fields/rows.tsx";
import { editCreature, type Subject } from "../sheet/subject.ts";

/** No bar or cap holds here. */
export function HeroEdits({ game, creature }: Subject<Hero>) {
  const sheet = creature.hero;
  const edit = (changes: Partial<Sheet>) => editCreature(creature, { hero: { ...sheet, ...changes } });
  const frayClass = sheet.classes.find((each) => each.class === sheet.frayClass) ?? sheet.classes[0];
  return (
    <>
      <Field label="Race" hint="Scores and hit points stay as they are when you change a race or class.">
        {(id) => (
          <Select
            id={id}
            value={sheet.race}
            options={catalogueOf(game, "race").map((race) => ({ value: race.id, label: race.name }))}
            onChange={(race) => edit({ race })}
          />
        )}
      </Field>
      <ClassRows classes={sheet.classes} onChange={(classes) => edit({ classes })} />
      {frayClass && sheet.classes.length > 1 && (
        <Field label="Fray die of">
          {(id) => (
            <Select
              id={id}
              value={frayClass.class}
              options={sheet.classes.map((each) => ({ value: each.class, label: titleOf(each.class) }))}
              onChange={(name) => edit({ frayClass: name })}
            />
          )}
        </Field>
      )}
      <TraitRows traits={sheet.traits} onChange={(traits) => edit({ traits })} />
    </>
  );
}
