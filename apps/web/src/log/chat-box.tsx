import { CHAT_COMMANDS, readChat } from "@scarlet/client";
import { SendHorizontal } from "lucide-react";
import { useState } from "react";
import { Button } from "../controls/button.tsx";
import { Input, Problem } from "../controls/field.tsx";
import { Select } from "../controls/select.tsx";
import { useTask } from "../controls/use-task.ts";
import { session } from "../table/session.ts";
import { isDm, useTable } from "../table/store.ts";

/** No seat's id has a space in it. */
const EVERYONE = "every one";

export default function ChatBox() {
  const seats = useTable((table) => table.state.table.seats);
  const dm = useTable(isDm);
  const [text, setText] = useState("");
  const [to, setTo] = useState(EVERYONE);
  const { busy, problem, run } = useTask();
  const listeners = dm
    ? seats.flatMap(({ id, name, role }) => (role === "player" ? { value: id, label: name } : []))
    : [{ value: "dm", label: "DM" }];
  const hints = /^\/[a-z]*$/i.test(text)
    ? CHAT_COMMANDS.filter(({ names }) => `/${names[0]}`.startsWith(text.toLowerCase()))
    : [];

  async function say() {
    const reading = readChat(text, seats, to === EVERYONE ? undefined : to);
    const ack = reading.ok ? await session().connection.send(reading.command) : reading;
    if (!ack.ok) throw new Error(ack.message);
    // Whatever was typed while this was on its way stays.
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }

  return (
    <form
      className="grid grid-cols-1 gap-1.5 border-t p-2"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && !busy) run(say);
      }}
    >
      {hints.map(({ example, does }) => (
        <p key={example} className="px-1 text-xs text-muted">
          <span className="font-semibold text-paper">{example}</span> · {does}
        </p>
      ))}
      <Problem>{text && problem}</Problem>
      <div className="flex gap-1.5">
        <Select
          aria-label="To"
          className="max-w-24 shrink-0 gap-1! px-2!"
          value={to}
          onChange={setTo}
          options={[{ value: EVERYONE, label: "All" }, ...listeners]}
        />
        <Input
          aria-label="Message"
          enterKeyHint="send"
          placeholder={to === EVERYONE ? "Talk, or /roll 2d6" : "Whisper, or /roll in secret"}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" icon={SendHorizontal} aria-label="Send" />
      </div>
    </form>
  );
}
