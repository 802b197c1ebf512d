import type { Page } from "playwright-core";

/** Runs in the page. Typing into one box is one input, together with the tap that focuses it and the Enter that ends it. */
function listen() {
  const tally = { inputs: 0, answers: 0 };
  Object.assign(window, { tally });
  const within = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector);
  const count = (event: Event) => tally[within(event, "[role=alertdialog]") ? "answers" : "inputs"]++;
  const BOX = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
  let entry: EventTarget | null = null;

  const on = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => unknown) =>
    window.addEventListener(type, listener, true);
  on("pointerdown", (event) => {
    entry = null;
    if (!within(event, BOX)) count(event);
  });
  on("input", (event) => {
    if (!within(event, BOX) || entry === event.target) return;
    entry = event.target;
    count(event);
  });
  on("keydown", (event) => {
    const pasting = event.ctrlKey && event.key === "v";
    const typing = within(event, BOX) && event.key.length === 1;
    if (pasting || typing || ["Control", "Shift"].includes(event.key)) return;
    if (event.key !== "Enter" || entry !== event.target) count(event);
    entry = null;
  });
  on("paste", count);
  on("drop", count);
}

/** Counts what one person does with hand or finger, by listening in their page. A drag is one input. */
export async function countInputs(page: Page) {
  await page.addInitScript(listen);
  await page.evaluate(listen);
  const read = () => page.evaluate<{ inputs: number; answers: number }>("tally");
  /** Answers to the table's questions are told apart, since the dice decide how many there are. */
  return async (doing: () => Promise<unknown>) => {
    const before = await read();
    await doing();
    const after = await read();
    return { inputs: after.inputs - before.inputs, answers: after.answers - before.answers };
  };
}
