import { execFile } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratch } from './scratch.ts';

const ROOT = join(import.meta.dirname, '..');
const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
const { scripts, bin } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const commands = [...readme.matchAll(/```sh\n(.*?)```/gs)]
  .flatMap(([, block]) => block.replaceAll('\\\n', '').trim().split('\n'))
  .flatMap((line) => line.split('#')[0].split('&&'))
  .map((command) => command.trim().split(/\s+/));

test('the README shows only the commands that set up, start, test and rule', () => {
  expect(commands.map(([, name]) => name)).toEqual(['ci', 'start', 'ci', 'test', 'refn']);
});

test('its start command serves the page', async () => {
  const [, main] = scripts.start.split(' ');
  const server = execFile(process.execPath, [main, 'serve', '--port', '0', '--no-open', '--data', scratch()], {
    cwd: ROOT,
  });
  try {
    const url = await new Promise((found) =>
      server.stdout.on('data', (text) => /http:\S+/.test(text) && found(/http:\S+/.exec(text)[0])),
    );
    expect(await (await fetch(url)).text()).toContain('<title>refn');
  } finally {
    server.kill();
  }
});

test('its example prints the ruling that it quotes, and draws the evidence', async () => {
  const cwd = scratch();
  symlinkSync(join(ROOT, 'fixtures'), join(cwd, 'fixtures'), 'junction');
  const [, , ...args] = commands.at(-1);
  const { stdout } = await promisify(execFile)(process.execPath, [join(ROOT, bin.refn), ...args], { cwd });
  expect(stdout).toContain(/^> (.*)$/m.exec(readme)[1]);
  expect(existsSync(join(cwd, args.at(-1)))).toBe(true);
});
