import { chromium } from "playwright-core";
import { findBrowser } from "../../scripts/checkout/find-browser.js";

/** The system's Chromium, headless, with WebGL in software so that the map draws without a graphics card. */
export function launchBrowser() {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error('The tests need Chromium on PATH, or in CHROMIUM. "npm test" installs it.');
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic"] });
}
