import { expect, test } from 'vitest';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { startShownBy } from '../../../src/review/ruling/start.ts';
import { DEFAULT_SETTINGS, type Situation } from '../../../src/rules/index.ts';
import { openVideo } from '../../../src/video/files/open-video.ts';
import { observe } from '../../../src/vision/vision.ts';

const table = await loadTable('fixtures/ray-traced/classic/calibration.json');

test.each([
  ['drive', { next: 'kickoff', homeAttacks: 'left' }],
  ['pass-01', { next: 'down', homeAttacks: 'left', ballOn: expect.closeTo(29, -0.5) }],
  ['run-01', { next: 'down', homeAttacks: 'right', ballOn: expect.closeTo(66, -0.5) }],
])('the first formation of %s tells what is played, and which way', async (clip, start) => {
  const observations = observe(table, openVideo(`fixtures/ray-traced/classic/${clip}.mp4`));
  let shown: Situation | undefined;
  for await (const observation of observations) {
    shown = startShownBy(observation, table.field, DEFAULT_SETTINGS);
    if (shown) break;
  }
  expect(shown).toMatchObject(start);
});
