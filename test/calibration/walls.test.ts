import { expect, test } from 'vitest';
import { settleMargins } from '../../src/calibration/survey/margins.ts';
import { findWalls } from '../../src/calibration/survey/walls.ts';
import { designBoard, photograph } from './painted-board.ts';

test.each([
  ['at one side, over a high wall', 3, { tilt: 0.65, toward: Math.PI / 2, wallMm: 22 }],
  ['at the other side, 45 degrees off', 5, { tilt: 0.78, toward: -Math.PI / 2, wallMm: 12 }],
  ['behind an end', 13, { tilt: 0.7, toward: 0, wallMm: 20 }],
  ['beyond a corner', 27, { tilt: 0.78, toward: 2.3, wallMm: 18 }],
])('finds the foot that a near wall hides from a camera %s', (_, seed, look) => {
  const board = designBoard(seed, { size: [960, 540], ...look });
  const { field, camera } = board;
  const walls = findWalls(photograph(board), camera, field, { mm: field.endZoneMm, isGuessed: false });
  expect(walls.errorMm).toBeLessThan(2.5);
  for (const side of ['left', 'right', 'top', 'bottom'])
    expect(Math.abs(walls[side] - field.walls[side])).toBeLessThan(walls.errorMm);
});

// A wall 15 mm high with its foot at 33 mm, whose top this camera sees against 26.9 mm.
const near = { seen: { widthMm: 26.9, edgesMm: [5, 26.9] }, camera: { outMm: 380, upMm: 860 } };
const far = (seen) => ({ seen, camera: { outMm: -820, upMm: 860 } });

test.each([
  ['is out of the picture', undefined],
  ['has a shadow that passes for it', { widthMm: 22, edgesMm: [5, 22, 33, 48.1] }],
  ['is as light on top as on its face', { widthMm: 33, edgesMm: [5, 33] }],
  ['stands much further out', { widthMm: 60, edgesMm: [5, 60, 75.6] }],
])('the error holds a hidden foot when the far wall %s', (_, seen) => {
  const [margin, , error] = settleMargins([near, far(seen)]);
  expect(Math.abs(margin - 33)).toBeLessThan(error);
  expect(settleMargins([far(seen), near])[1]).toBe(margin);
});
