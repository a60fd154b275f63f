// The engine as another package sees it: by name, from the build.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../scratch.ts';

const ROOT = join(import.meta.dirname, '../..');

/** Names every module as it is loaded. */
const SPY = `import { writeSync } from 'node:fs';
export const load = (url, context, next) => (writeSync(2, url + '\\n'), next(url, context));`;

test('the example in docs/engine.md type-checks and runs, loading only the engine and zod', () => {
  const folder = scratch();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const node = (...words) => spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
  const [, example, printed] = /```ts\n(.*?)```\s*```text\n(.*?)```/s.exec(
    readFileSync(join(ROOT, 'docs/engine.md'), 'utf8'),
  );
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/refn'), 'junction');
  write('example.mts', `${example}\n// @ts-expect-error\nexport const untyped: GameEvent = { type: 'lateral' };`);
  write('spy.mjs', SPY);
  write('watch.mjs', "import { register } from 'node:module'; register('./spy.mjs', import.meta.url);");

  const tsc = node(
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'example.mts',
  );
  expect([tsc.status, tsc.stdout]).toEqual([0, '']);

  const { stdout, stderr } = node('--import', './watch.mjs', 'example.mjs');
  expect(stdout).toBe(printed);
  const loaded = stderr.split('\n').filter((line) => line.startsWith('file:'));
  expect(loaded).toContainEqual(expect.stringContaining('/dist/rules/apply.js'));
  expect(loaded.filter((url) => !/\/(dist\/rules|node_modules\/zod)\/|example/.test(url))).toEqual([]);
});
