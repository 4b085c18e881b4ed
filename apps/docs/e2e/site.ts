import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** Serves the built site on localhost, and starts a browser. */
export async function openSite() {
  const server = await preview({
    root: fileURLToPath(new URL("../.vitepress", import.meta.url)),
    configFile: false,
    appType: "mpa",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await launchBrowser();
  return {
    browser,
    origin: new URL(server.resolvedUrls.local[0]).origin,
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium() });
}

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env.CHROMIUM_PATH ?? onPath;
  if (!path) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM_PATH.");
  return path;
}
