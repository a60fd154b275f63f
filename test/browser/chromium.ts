import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ON_MACOS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

function installed() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter((f) => f !== undefined);
  return [
    ...ON_PATH.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...ON_MACOS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => windowsFolders.map((folder) => join(folder, path))),
    chromium.executablePath(),
  ].find(existsSync);
}

const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: 'inherit' });

const INSTALLERS = [
  function debianPackage() {
    if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
    run('apt-get', 'update');
    run('apt-get', 'install', '-y', '--no-install-recommends', 'chromium');
  },
  function playwrightBuild() {
    const folder = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
    run(process.execPath, join(folder, 'cli.js'), 'install', '--no-shell', 'chromium');
  },
];

/** As vitest's global set-up, installs a browser if the machine has none. */
export function setup() {
  for (const install of INSTALLERS) {
    if (process.env.REFN_BROWSER ?? installed()) return;
    try {
      install();
    } catch (error) {
      console.warn(`Installing a browser failed: ${error}`);
    }
  }
}

/** The path of Chromium, Chrome or Edge. Without one the browser tests fail; they are never skipped. */
export function findChromium() {
  const path = process.env.REFN_BROWSER ?? installed();
  if (!path) throw new Error('The tests need Chromium, Chrome or Edge. Install one, or set REFN_BROWSER to its path.');
  return path;
}
