import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

export function installedChromium(): string | undefined {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter((f) => f !== undefined);
  return [
    ...ON_PATH.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => windowsFolders.map((folder) => join(folder, path))),
    chromium.executablePath(),
  ].find(existsSync);
}

/** The path of Chromium, Chrome or Edge. Without one the browser tests fail; they are never skipped. */
export function findChromium(): string {
  const path = process.env.REFN_BROWSER ?? installedChromium();
  if (!path)
    throw new Error(
      'The tests and the benchmark need Chromium, Chrome or Edge. Install one, or set REFN_BROWSER to its path.',
    );
  return path;
}
