import { expect, test } from 'vitest';
import { calibrate } from '../../../src/calibration/calibrate.ts';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { leftOnBoard } from '../../../src/vision/rig/left-on-board.ts';
import { readingsOf } from '../../../src/vision/rig/readings.ts';
import { verdictOn } from '../../../src/vision/rig/verdict.ts';

const GOOD = { fps: 60, ballPx: 10, blurMm: 1.2, white: 0.7, glare: 0.05, flicker: 0 };
const CLEAR = { made: 5, found: 5, atFigures: 5, catches: 5, interceptions: 5 };

// Outlooks are for tackles, out of bounds, throws and kicks, catches and interceptions.
test.each([
  ['a good rig', {}, CLEAR, false, 'call call call call call', undefined],
  ['no test throws', {}, undefined, false, 'call call untested untested untested', undefined],
  ['one throw not found', {}, { ...CLEAR, made: 6 }, false, 'call call blind blind blind', /ball that stands out/],
  ['no throw found', {}, { made: 5, found: 0, atFigures: 0 }, false, 'call call blind blind blind', /add light/],
  ['throws that hit nobody', {}, { ...CLEAR, atFigures: 1 }, false, 'call call call untested untested', undefined],
  ['no shadow', { fps: 30 }, { ...CLEAR, interceptions: 2 }, false, 'call call call call ask', /lamp off to the side/],
  ['a slow camera', { fps: 15 }, CLEAR, false, 'call call blind blind blind', /Too slow/],
  ['soft focus', { blurMm: 2.2 }, CLEAR, false, 'ask ask call call call', /Focus on the field/],
  ['a dark room', { white: 0.2, fps: 30 }, CLEAR, false, 'blind blind blind blind blind', /Too dark/],
  ['vague walls', {}, CLEAR, true, 'call ask call call call', /Light the walls/],
])('the verdict on %s', (_name, rig, throws, areWallsVague, outlooks, change) => {
  const verdict = verdictOn({ readings: readingsOf({ ...GOOD, ...rig }), throws, areWallsVague });
  expect(verdict.findings.map(({ outlook }) => outlook).join(' ')).toBe(outlooks);
  expect(verdict.change).toEqual(change && expect.stringMatching(change));
});

test.each(['classic', 'phone'])('the numerals and the logo of the empty %s board are not figures', async (name) => {
  expect(await leftOnBoard(await loadTable(`fixtures/ray-traced/${name}/calibration.json`))).toEqual([]);
});

test.each([
  [12, true],
  [36, false],
  [120, true],
])('a camera 36 in up that is said to be %i in up: the picture disagrees is %s', async (inches, disagrees) => {
  const { emptyBoard } = await loadTable('fixtures/ray-traced/classic/calibration.json');
  const { warnings } = calibrate(emptyBoard, { lengthMm: 690, cameraHeightMm: 25.4 * inches });
  expect(warnings.some((warning) => warning.includes('The picture disagrees'))).toBe(disagrees);
});
