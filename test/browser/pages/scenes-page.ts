import { soon } from "./soon.ts";
import type { TablePage } from "./table-page.ts";

/** Presses a button that asks for a file, and answers with this one. */
export async function chooseFile({ page, button }: TablePage, label: string, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(label).click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Drags a file over the page until it says what will become of it, and lets go. Gives what it said. */
export async function dropFile({ page }: TablePage, name: string, bytes: Buffer) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, bytes.toString("base64")],
  );
  const invitation = page.getByText(/^Drop a picture/);
  await soon(async () => {
    await page.dispatchEvent("main", "dragover", { dataTransfer });
    return invitation.count();
  }).toBe(1);
  const said = await invitation.innerText();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  return said;
}
