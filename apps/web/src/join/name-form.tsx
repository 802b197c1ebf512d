import { LIMITS } from "@scarlet/events";
import { useState } from "react";
import { Button } from "../controls/button.tsx";
import { TextField } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { useDevice } from "../device/device.ts";
import { FrontPage } from "../look/front-page.tsx";

const lastName = () => useDevice.getState().tables.find((known) => known.role === "player")?.as ?? "";

export function NameForm({ table, onJoin }: { table: string; onJoin(name: string): void }) {
  const [name, setName] = useState(lastName);
  return (
    <FrontPage>
      <title>{`Join ${table}`}</title>
      <Form className="panel mx-auto grid max-w-md gap-5 p-7" onSubmit={() => onJoin(name.trim())}>
        <div>
          <p className="eyebrow">You are invited to</p>
          <h1 className="mt-1 font-serif text-3xl font-semibold wrap-anywhere">{table}</h1>
        </div>
        <TextField
          label="Your name"
          hint="What the others will call you. You pick a hero next."
          autoFocus
          value={name}
          maxLength={LIMITS.name}
          onChange={setName}
        />
        <Button type="submit" tone="primary" size="large" disabled={!name.trim()}>
          Take a seat
        </Button>
      </Form>
    </FrontPage>
  );
}
