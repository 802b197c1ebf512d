import type { TablePage } from "./table-page.ts";

/** The open sheet, or any other drawer or dialog of a hero's or the DM's. */
export class SheetPage {
  constructor(readonly table: TablePage) {}

  static async open(table: TablePage, name: string, tab?: string) {
    await table.order
      .getByRole("button", { name: `Sheet of ${name}`, exact: true })
      .or(table.actions.getByRole("button", { name: `Sheet of ${name}`, exact: true }))
      .last()
      .click();
    const sheet = new SheetPage(table);
    await table.page.getByRole("dialog", { name, exact: true }).waitFor();
    if (tab) await sheet.tab(tab);
    return sheet;
  }

  get element() {
    return this.table.page.getByRole("dialog");
  }

  button = (name: string | RegExp) => this.element.getByRole("button", { name, exact: true });
  box = (name: string) => this.element.getByRole("textbox", { name, exact: true });
  section = (name: string) => this.element.getByRole("region", { name, exact: true });
  tab = (name: string) => this.element.getByRole("tab", { name }).click();
  press = (name: string | RegExp) => this.table.press(this.button(name));
  flip = (name: string) => this.table.press(this.element.getByRole("switch", { name }));
  close = () => this.button("Close").click();

  /** Taps one of a section's choices. */
  pick = (section: string, name: string | RegExp) =>
    this.table.press(this.section(section).getByRole("button", { name, exact: true }));

  /** A worked-out number with its parts, on one line. */
  figure = async (name: string) =>
    (await this.element.getByRole("group", { name, exact: true }).innerText()).replace(/\s+/g, " ").trim();

  /** One confirmed entry. */
  async enter(name: string, value: string | number) {
    await this.box(name).fill(String(value));
    await this.box(name).press("Enter");
    await this.table.settled();
  }

  /** Types a name into a box that adds things, and takes the best match. */
  async find(box: string, name: string) {
    await this.element.getByRole("combobox", { name: box }).fill(name);
    await this.element.getByRole("option", { name, selected: true }).waitFor();
    await this.table.page.keyboard.press("Enter");
    await this.table.settled();
  }

  async select(box: string, option: string) {
    await this.element.getByRole("combobox", { name: box, exact: true }).click();
    await this.table.press(this.table.page.getByRole("option", { name: option, exact: true }));
  }
}

/** Types the faces into the prompt for real dice that asks about this. */
export async function rollByHand(table: TablePage, about: string | RegExp, ...faces: number[]) {
  const prompt = table.page.getByRole("alertdialog", { name: about });
  await prompt.getByRole("textbox").fill(faces.join(" "));
  await table.press(prompt.getByRole("button", { name: "Enter", exact: true }));
}
