import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../scratch.ts';

const refn = (...args) => spawnSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8' });
const BOARD = 'fixtures/ray-traced/webcam/empty-board.mp4';

test('a wide lens 13 degrees off is calibrated with no clicks, and its pixels located', () => {
  const saved = join(scratch(), 'den.json');
  const made = refn(
    'calibrate',
    BOARD,
    '--field-length',
    '60cm',
    '--field-width',
    '384',
    '--camera-height',
    '26in',
    '-o',
    saved,
    '--json',
  );
  const { errorMm, field, overlay, warnings } = JSON.parse(made.stdout);
  expect(errorMm).toBeLessThan(0.2);
  expect(field.goal.behindGoalLineMm).toBeCloseTo(60, 0);
  expect(warnings).toEqual([]);
  expect(existsSync(overlay)).toBe(true);

  // The ray tracer's own projection of two far corners of the end zones.
  const { points } = JSON.parse(
    refn('locate', '--calibration', saved, '--json', '221.27,971.54', '1653.48,136.8').stdout,
  );
  expect(points).toEqual([
    { x: expect.closeTo(-8, 1), y: expect.closeTo(31.04, 1) },
    { x: expect.closeTo(108, 1), y: expect.closeTo(-31.04, 1) },
  ]);
});

test.each([
  ['no size', [], /give --field-length/],
  ['an unreadable length', ['--field-length', 'long'], /with its unit/],
  ['an unknown preset', ['--preset', '99in'], /choose from .*36in/],
  ['three corners', ['--preset', '31in', '--corners', '1,1', '9,1', '9,9'], /four corners, not 3/],
])('%s is refused in one line, and nothing is saved', (_, args, cause) => {
  const folder = scratch();
  const { status, stderr } = refn('calibrate', BOARD, '-o', join(folder, 'den.json'), ...args);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(cause)]]);
  expect(readdirSync(folder)).toEqual([]);
});
