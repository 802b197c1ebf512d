import { Connection, readTableLink } from "@scarlet/client";

/** Beats the sample adventure's foes by the DM's word, for specs about what comes after a fight. */
export async function winSampleFight(dmLink: string) {
  const { origin = "", table = "", key = "" } = readTableLink(dmLink) ?? {};
  const connection = new Connection({ origin, table, key });
  const { state } = await connection.until();
  for (const { id, side } of state.game.creatures) {
    if (side !== "foes") continue;
    await connection.send({ type: "setNumber", creature: id, number: "hp", value: 0 });
    // The survivors' morale may break, and they are made to fight on.
    for (let asked = true; asked; ) {
      const prompt = connection.live.getState().state.game.frames.at(-1)?.prompt;
      asked = !!prompt && (await connection.send({ type: "answer", prompt: prompt.id, option: "hold" })).ok;
    }
  }
  connection.close();
}
