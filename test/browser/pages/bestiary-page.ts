import type { TablePage } from "./table-page.ts";

/** The DM's bestiary drawer. `inputs` counts the clicks and confirmed entries that it has taken. */
export class BestiaryPage {
  inputs = 0;

  constructor(private readonly table: TablePage) {}

  get drawer() {
    return this.table.page.getByRole("dialog");
  }

  button = (name: string | RegExp) => this.drawer.getByRole("button", { name, exact: true });
  card = (name: string) => this.drawer.getByRole("article", { name, exact: true });
  rows = (list: string) => this.drawer.getByRole("list", { name: list }).getByRole("listitem");

  async press(name: string | RegExp) {
    this.inputs++;
    await this.table.press(this.button(name));
  }

  async fill(label: string, text: string) {
    this.inputs++;
    await this.drawer.getByLabel(label, { exact: true }).first().fill(text);
  }

  async tab(name: string) {
    this.inputs++;
    await this.drawer.getByRole("tab", { name }).click();
  }

  async open() {
    const pinned = this.table.button("Bestiary");
    const inOne = (this.table.page.viewportSize()?.width ?? 0) >= 1024;
    this.inputs += inOne ? 1 : 2;
    await (inOne ? pinned.click() : this.table.choose("Table menu", "Bestiary"));
    await this.drawer.waitFor();
  }

  /** Through the real clipboard, into wherever the keyboard is. */
  async paste(text: string) {
    const { page } = this.table;
    this.inputs++;
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("ControlOrMeta+v");
  }

  async drop(name: string, text: string) {
    const { page } = this.table;
    this.inputs++;
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await page.locator("body").dispatchEvent("drop", { dataTransfer });
  }

  async find(name: string) {
    await this.fill("Search the monsters", name);
    await this.drawer.getByLabel("Search the monsters").press("Enter");
    await this.card(name).waitFor();
  }

  /** Adds the monster whose card is showing. */
  async add(count: number, manner?: "hidden") {
    if (count > 1) await this.fill("How many", String(count));
    await this.press(manner ? `Add ${count} hidden` : `Add ${count}`);
    await this.table.page.getByText(new RegExp(`^${count} × .*: ${manner ?? "added"}`)).waitFor();
  }
}
