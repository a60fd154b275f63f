import { expect, test } from 'vitest';
import { resized } from '../../../src/video/pictures/resize.ts';
import { FlickerMeter } from '../../../src/vision/rig/flicker.ts';
import { measureOptics } from '../../../src/vision/rig/optics.ts';
import { readingsOf } from '../../../src/vision/rig/readings.ts';
import { designBoard, photograph } from '../../calibration/painted-board.ts';

const board = designBoard(4, { glare: 0 });
const picture = photograph(board);
const grades = (rig) => Object.fromEntries(readingsOf(rig).map(({ name, grade }) => [name, grade]));
const lit = (gainAt) => ({ ...picture, y: picture.y.map((level, at) => 16 + (level - 16) * gainAt(at)) });
const ALL_WELL = { 'Pixels on the ball': 'good', 'Focus blur': 'good', Brightness: 'good', Glare: 'good' };

test.each([
  ['nothing', () => picture, {}],
  ['a dim room', () => lit(() => 0.25), { Brightness: 'poor' }],
  ['a reflection', () => photograph(designBoard(4, { glare: 0.35 })), { Glare: 'fair' }],
  [
    'a soft lens',
    () => resized(resized(picture, 448, 252), 1120, 630),
    { 'Focus blur': expect.stringMatching(/fair|poor/) },
  ],
])('%s is the one fault found in its picture', (_, take, fault) => {
  expect(grades(measureOptics(board, take()))).toEqual({ ...ALL_WELL, ...fault });
});

test.each([
  ['rolling bands', (frame, at) => 1 - 0.1 * (1 + Math.sin(at / 1120 / 40 + frame)), 'poor'],
  ['a hand', (frame, at) => (at % 1120 < 20 * frame ? 0.5 : 1), 'good'],
])('with %s, flicker is graded', (_, gain, grade) => {
  const meter = new FlickerMeter();
  for (let frame = 0; frame < 12; frame++) meter.see(lit((at) => gain(frame, at)));
  expect(grades({ flicker: meter.swing })).toEqual({ Flicker: grade });
});

test('a frame rate is graded by what it can follow, and nothing unmeasured is shown', () => {
  expect([59.9, 30, 15].map((fps) => grades({ fps, smearMm: Number.NaN }))).toEqual(
    ['good', 'fair', 'poor'].map((grade) => ({ 'Frame rate': grade })),
  );
});
