import { EMPTY_STATE } from "@scarlet/events";
import { expect, it } from "vitest";
import { readLine } from "./reader.ts";

const player = (id, name) => ({ id, name, role: "player", claims: [] });
const seats = [player("a", "Ann"), player("b", "Ann Lee"), player("c", "Jo"), player("d", "jo")];

function readChat(line, seats, to) {
  const state = { ...EMPTY_STATE, table: { ...EMPTY_STATE.table, seats } };
  const reading = readLine(line, { state, viewer: { powers: "player", sight: "player", seat: "a" }, to });
  return reading.ok ? { ok: true, command: reading.intent.commands[0] } : reading;
}

it.each([
  ["  well met ", { type: "say", text: "well met" }],
  ["/ is a slash", { type: "say", text: "/ is a slash" }],
  ["/roll 2d6 + 1", { type: "roll", dice: "2d6 + 1" }],
  ["/R D20", { type: "roll", dice: "D20" }],
  ["/roll2d6", { type: "roll", dice: "2d6" }],
  ["/chart d8+2", { type: "roll", dice: "d8+2", chart: true }],
  ["/secret d20", { type: "roll", dice: "d20", secret: true }],
  ["/w DM: I pocket it", { type: "say", to: "dm", text: "I pocket it" }],
  ["/w ann look out", { type: "say", to: "a", text: "look out" }],
  ["/whisper Ann Lee, look out", { type: "say", to: "b", text: "look out" }],
])("reads %j", (line, command) => {
  expect(readChat(line, seats)).toEqual({ ok: true, command });
});

it("keeps talk and rolls private while a listener is chosen", () => {
  expect(readChat("psst", seats, "dm").command).toEqual({ type: "say", text: "psst", to: "dm" });
  expect(readChat("/roll d6", seats, "dm").command).toEqual({ type: "roll", dice: "d6", secret: true });
});

it.each([
  ["/wisper dm I pocket it", /no \/wisper/],
  ["/w Annabel hello", /who it is for/],
  ["/w dm", /who it is for/],
  ["/w jo hello", /More than one/],
  ["/roll", /which dice/],
])("says nothing aloud for %j", (line, message) => {
  expect(readChat(line, seats)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
});
