import type { Command, Refusal, Seat } from "@scarlet/events";

export const CHAT_COMMANDS = [
  { names: ["roll", "r"], example: "/roll 2d6+1", does: "Roll for all to see" },
  { names: ["chart"], example: "/chart d8+2", does: "Roll and read the damage chart" },
  { names: ["secret", "gmroll", "gr"], example: "/secret d20", does: "Roll for you and the DM alone" },
  { names: ["whisper", "w"], example: "/w dm I pocket the ring", does: "Whisper to the DM or, as the DM, to a player" },
] as const;

type Reading = { ok: true; command: Command } | Refusal;

const understood = (command: Command): Reading => ({ ok: true, command });
const unclear = (message: string): Refusal => ({ ok: false, code: "malformed", message });

function readWhisper(text: string, seats: readonly Seat[]): Reading {
  const listeners = [{ id: "dm", name: "dm" }, ...seats.filter((seat) => seat.role === "player")];
  const named = listeners.filter(
    ({ name }) =>
      text.slice(0, name.length).toLowerCase() === name.toLowerCase() && /^[:,]?\s/.test(text.slice(name.length)),
  );
  // "Ann Lee" wins over "Ann".
  const [listener, namesake] = named.toSorted((a, b) => b.name.length - a.name.length);
  if (!listener) return unclear("Say who it is for, then what: /w dm I pocket the ring");
  if (namesake?.name.length === listener.name.length) {
    return unclear(`More than one person here is called ${listener.name}. Pick one under “To”.`);
  }
  return understood({ type: "say", to: listener.id, text: text.slice(listener.name.length + 1).trim() });
}

/** What a typed line means. With `to`, plain words are whispered there and rolls are secret. */
export function readChat(line: string, seats: readonly Seat[], to?: string): Reading {
  const text = line.trim();
  const [, word, rest = ""] = /^\/([a-z]+)\s*(.*)$/is.exec(text) ?? [];
  if (!word) return understood({ type: "say", text, ...(to && { to }) });
  const known = CHAT_COMMANDS.find(({ names }) => names.some((name) => name === word.toLowerCase()));
  // A mistyped whisper must not be said aloud.
  if (!known) {
    return unclear(`There is no /${word}. Try ${CHAT_COMMANDS.map(({ names }) => `/${names[0]}`).join(", ")}.`);
  }
  const [name] = known.names;
  if (name === "whisper") return readWhisper(rest, seats);
  if (!rest) return unclear(`Say which dice, as in ${known.example}`);
  return understood({
    type: "roll",
    dice: rest,
    ...(name === "chart" && { chart: true }),
    ...((name === "secret" || to) && { secret: true }),
  });
}
