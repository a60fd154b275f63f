import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../scratch.ts';
import { refn } from './run-refn.ts';

const start = { possession: 'home', next: 'down', ballOn: 30, down: 1, toGo: 10 };
const run = { type: 'run', to: 34, ends: 'tackle' };

function situation(content, ...options) {
  const file = join(scratch(), 'situation.json');
  writeFileSync(file, typeof content === 'string' ? content : `\uFEFF${JSON.stringify(content)}`);
  return refn('situation', file, ...options);
}

test('refn situation prints the rulings, or the state as JSON', () => {
  expect(situation({ start, events: [run] }).stdout).toContain(
    'Tackled at the Home 34: a gain of 4 (BASE-24, BASE-25).',
  );
  expect(JSON.parse(situation({ start, events: [run] }, '--json').stdout)).toMatchObject({ down: 2, toGo: 6 });
});

test('it names the event that is refused, and exits 1', () => {
  const { status, stdout, stderr } = situation(
    { start, events: [run, { type: 'declare', choice: 'onside' }] },
    '--json',
  );
  expect([status, JSON.parse(stdout).refused.event]).toEqual([1, 1]);
  expect(stderr).toContain('ON-1');
});

test.each([
  ['{', 'is not JSON'],
  [{ events: [] }, 'start'],
])('it gives one line for the file %j', (content, cause) => {
  expect(situation(content)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^refn: .*${cause}.*\n$`)),
  });
});

test('refn rules prints one rule, and says where a chapter ends', () => {
  expect(refn('rules', 'ko-13').stdout).toMatch(/^KO-13 \(REFN\) .*major touchback.*\n$/);
  expect(refn('rules', 'KO-22')).toMatchObject({ status: 1, stderr: expect.stringContaining('KO-1 to KO-21') });
});
