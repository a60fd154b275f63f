// Playwright is held at 1.64: later versions send Debian's Firefox a command that it does not know.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function installed() {
  const { REFN_FIREFOX, PATH = '', PROGRAMFILES = '' } = process.env;
  const usual = [
    ...['firefox', 'firefox-esr'].flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(PROGRAMFILES, 'Mozilla Firefox/firefox.exe'),
  ];
  return REFN_FIREFOX ?? usual.find(existsSync);
}

/** As vitest's global set-up, installs Debian's Firefox if the machine has none. */
export function setup() {
  if (installed() || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  for (const args of [['update'], ['install', '-y', '--no-install-recommends', 'firefox-esr']])
    execFileSync('apt-get', args, { stdio: 'inherit' });
}

export function findFirefox() {
  const path = installed();
  if (!path) throw new Error('These tests need Firefox. Install it, or set REFN_FIREFOX to its path.');
  return path;
}
