import which from "which";

const BROWSERS = [
  // The same engine without its window, which opens a page in a tenth of the time.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The browser that the tests drive: the one that `CHROMIUM` names, or the system's own. */
export function findBrowser() {
  return (
    process.env.CHROMIUM || BROWSERS.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null)
  );
}
