import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../scratch.ts';

const MAIN = join(import.meta.dirname, '../../dist/cli/main.js');
const HEAVY = /node-av|sharp|@tensorflow|fastify|\/dist\/(vision|video)\//;

/** Every module that a run of the command imports, as a resolve hook sees them. */
function importsOf(...words) {
  const dataUrl = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hook = `import { writeSync } from 'node:fs';
    export async function resolve(name, context, next) {
      const found = await next(name, context);
      writeSync(2, found.url + '\\n');
      return found;
    }`;
  const preload = `import { register } from 'node:module'; register(${JSON.stringify(dataUrl(hook))});`;
  const run = spawnSync(process.execPath, ['--import', dataUrl(preload), MAIN, ...words], { encoding: 'utf8' });
  expect(run.status).toBe(0);
  return run.stderr.split('\n');
}

test('--help, rules and situation load no video, vision or server library', () => {
  const situation = join(scratch(), 'situation.json');
  const start = {
    quarter: 1,
    clock: 180,
    score: { home: 0, away: 0 },
    possession: 'home',
    next: 'kickoff',
    ballOn: 30,
  };
  writeFileSync(situation, JSON.stringify({ start, events: [] }));
  for (const words of [['--help'], ['rules', 'KO-13'], ['situation', situation]])
    expect(importsOf(...words).filter((url) => HEAVY.test(url))).toEqual([]);
});

test('probe does load one, so the check can fail', () => {
  const clip = join(import.meta.dirname, '../../fixtures/ray-traced/classic/empty-board.mp4');
  expect(importsOf('probe', clip).some((url) => HEAVY.test(url))).toBe(true);
});
