import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type LaunchOptions } from "playwright-core";

export function chromiumOptions(): LaunchOptions {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROME_PATH || onPath.find(existsSync);
  if (!executablePath)
    throw new Error("Chromium was not found. Install it, or name a browser in CHROME_PATH.");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
  ];
  return { executablePath, args };
}

export const launchChromium = (): Promise<Browser> => chromium.launch(chromiumOptions());
