import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lumaOf, sample } from '../../../src/calibration/plane.ts';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { Steadier } from '../../../src/vision/input/steadier.ts';

const table = await loadTable(join(import.meta.dirname, '../../../fixtures/ray-traced/classic/calibration.json'));
const { emptyBoard } = table;
const { width, height } = emptyBoard;

/** The empty board, moved by `shiftOf(row)`. */
function swayed(shiftOf) {
  const plane = lumaOf(emptyBoard);
  const y = emptyBoard.y.map((own, at) => {
    const [u, v] = [at % width, Math.floor(at / width)];
    return sample(plane, u - shiftOf(v).u, v - shiftOf(v).v) || own;
  });
  return { ...emptyBoard, y, index: 0, time: 0 };
}

/** The mean difference from the empty board, over the middle half of the picture. */
function misfit({ y }) {
  let total = 0;
  for (let v = height / 4; v < (3 * height) / 4; v++)
    for (let at = v * width + width / 4; at < v * width + (3 * width) / 4; at++)
      total += Math.abs(y[at] - emptyBoard.y[at]);
  return total / ((width * height) / 4);
}

test('a steady frame is handed on as it is', () => {
  const frame = { ...emptyBoard, index: 0, time: 0 };
  expect(new Steadier(table).steady(frame)).toBe(frame);
});

test.each([
  ['a jolt', () => ({ u: 9.4, v: -6.2 })],
  ['shake', () => ({ u: 1.1, v: -0.9 })],
  ['the slant of a rolling shutter', (row) => ({ u: 2 * (row / height) + 0.2, v: 1 })],
])('%s is taken out', (_, shiftOf) => {
  const frame = swayed(shiftOf);
  expect(misfit(new Steadier(table).steady(frame))).toBeLessThan(misfit(frame) / 4);
});
