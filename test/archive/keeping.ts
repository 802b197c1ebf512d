import { isFighting } from "@scarlet/rules";
import { onTestFinished } from "vitest";
import { GREEN, MAGENTA, paint } from "../pictures/paint.ts";
import { removeFolder, scratchFolder } from "../rig/scratch.ts";

export function inOwnFolder() {
  const dataDir = scratchFolder();
  onTestFinished(() => removeFolder(dataDir));
  return { dataDir };
}

export const post = (url, key, body, type = "application/octet-stream") =>
  fetch(url, { method: "POST", headers: { authorization: `Bearer ${key}`, "content-type": type }, body });

export const forkOf = ({ url }, { id, keys }, body, role = "dm") =>
  post(`${url}/api/tables/${id}/fork`, keys[role], JSON.stringify(body), "application/json");

export const bytesOf = async (response) => Buffer.from(await (await response).arrayBuffer());

export const upload = async ({ url }, { id, keys }, picture) =>
  (await post(`${url}/api/tables/${id}/pictures`, keys.dm, await picture.png().toBuffer())).json();

/** Shows a new scene of 8 by 4 squares. Its green left half is explored, and its magenta right half is not. */
export async function addMap(node, table, dm) {
  const picture = await upload(
    node,
    table,
    paint(80, 40, (x) => (x < 40 ? GREEN : MAGENTA)),
  );
  const fit = { ...picture, pixelsPerSquare: 10, offsetX: 0, offsetY: 0 };
  await dm.must({ type: "addScene", name: "Vault", columns: 8, rows: 4, fog: "manual", picture: fit });
  const scene = dm.state.game.scenes.find(({ name }) => name === "Vault").id;
  const where = Array.from({ length: 16 }, (_, n) => ({ x: n % 4, y: n >> 2 }));
  await dm.must({ type: "paint", scene, layer: "explored", on: true, where });
  if (isFighting(dm.state.game)) await dm.must({ type: "endFight" });
  await dm.must({ type: "showScene", scene });
  return picture;
}

export async function fetchTile(table, role, { hash }, query = "") {
  const response = await table.get(role, `/pictures/${hash}/0/0/0${query}`);
  if (!response.ok) throw new Error(`The tile was answered with ${response.status}.`);
  return bytesOf(response);
}
