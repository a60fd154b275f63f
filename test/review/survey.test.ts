import { expect, test } from 'vitest';
import { loadTable } from '../../src/calibration/table-file.ts';
import { Reel } from '../../src/review/reel.ts';
import { guessStart } from '../../src/review/survey.ts';
import { DEFAULT_SETTINGS } from '../../src/rules/index.ts';

const table = await loadTable('fixtures/ray-traced/classic/calibration.json');

test.each([
  ['drive', { next: 'kickoff', homeAttacks: 'left' }],
  ['pass-01', { next: 'down', homeAttacks: 'left', ballOn: expect.closeTo(29, -0.5) }],
  ['run-01', { next: 'down', homeAttacks: 'right', ballOn: expect.closeTo(66, -0.5) }],
])('the first formation of %s tells what is played, and which way', async (clip, start) => {
  const reel = await Reel.open({ path: `fixtures/ray-traced/classic/${clip}.mp4`, first: { frame: 0, time: 0 } });
  expect(await guessStart(reel, table, DEFAULT_SETTINGS)).toMatchObject(start);
});
