import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { installedChromium } from '../../src/bench/chromium.ts';

export { findChromium } from '../../src/bench/chromium.ts';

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
    if (process.env.REFN_BROWSER ?? installedChromium()) return;
    try {
      install();
    } catch (error) {
      console.warn(`Installing a browser failed: ${error}`);
    }
  }
}
