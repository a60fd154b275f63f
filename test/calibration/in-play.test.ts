import { expect, test } from 'vitest';
import { calibrateInPlay } from '../../src/calibration/in-play.ts';
import { spreadOver } from '../../src/calibration/still.ts';
import { steps } from '../../src/maths/statistics.ts';
import { designBoard, errorsMm, photograph } from './painted-board.ts';

const board = designBoard(4, { size: [800, 450], logoYards: 0 });
const empty = photograph(board);
const square = (left, top) => steps(top, top + 23).flatMap((v) => steps(left, left + 23).map((u) => v * 800 + u));

function withFigures(...squares) {
  const y = empty.y.slice();
  for (const at of squares.flat()) y[at] = 210;
  return { ...empty, y };
}

test('the empty board is pieced together, even under a figure that stood still for most of the time', () => {
  const lineman = square(380, 210);
  const titleCard = { ...empty, y: empty.y.map(() => 16) };
  const play = steps(0, 9).map((i) => withFigures(square(200 + 30 * i, 150), i < 7 ? lineman : square(440, 210)));
  const calibration = calibrateInPlay([titleCard, ...play], { lengthMm: board.field.lengthMm });
  const { y } = calibration.table.emptyBoard;
  expect(errorsMm(board, calibration.table.camera).at(-1)).toBeLessThan(1.5);
  expect(lineman.filter((at) => Math.abs(y[at] - empty.y[at]) > 20).length).toBeLessThan(lineman.length / 10);
  expect(calibration.warnings[0]).toMatch(/pieced together/);
});

test('a long recording is sampled evenly, in bounded memory', async () => {
  const kept = await spreadOver(steps(0, 999).map((index) => ({ ...empty, index })));
  expect(kept.map(({ index }) => index)).toEqual(steps(0, 999, 64));
});
