import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright-core";

const SCREENS = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  stream: { viewport: { width: 1920, height: 1080 } },
};

const SCREENSHOTS = fileURLToPath(new URL("../../screenshots/", import.meta.url));

/** One person in a browser of their own. `faults` gathers what no page should do: throw, or call another host. */
export async function visit(browser: Browser, link: string, screen: keyof typeof SCREENS = "desktop", script?: string) {
  // The software renderer pays for every frame and every pixel. The layout is the same with fewer of both.
  const deviceScaleFactor = process.env.SCREENSHOTS ? 1 : 0.5;
  const context = await browser.newContext({ ...SCREENS[screen], deviceScaleFactor, reducedMotion: "reduce" });
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith("http") && url.origin !== new URL(link).origin) faults.push(`Called ${url.href}`);
  });
  if (script) await page.addInitScript(script);
  await page.goto(link);
  return { page, faults };
}

/** Saves to test/screenshots when SCREENSHOTS is set. */
export async function screenshot(page: Page, name: string) {
  if (!process.env.SCREENSHOTS) return;
  mkdirSync(SCREENSHOTS, { recursive: true });
  await page.screenshot({ path: `${SCREENSHOTS}${name}.png` });
}
