import { expect, test } from 'vitest';
import { toPixel } from '../../../src/calibration/camera.ts';
import { loadTable } from '../../../src/calibration/table-file.ts';
import { DRAWN_BASE_MM } from '../../../src/observations/base.ts';
import { Reel } from '../../../src/review/reel.ts';
import { judgeMarked } from '../../../src/review/ruling/marks.ts';
import { stateAt } from '../../../src/rules/index.ts';

const table = await loadTable('fixtures/ray-traced/classic/calibration.json');
const reel = await Reel.open({ path: 'fixtures/ray-traced/classic/run-01.mp4', first: { frame: 0, time: 0 } });
const goal = table.field.lengthMm;

const base = { centre: { x: 0, y: 0 }, lengthMm: 28, widthMm: 19, errorMm: 1, sure: true, hidden: false };
const figures = [
  { ...base, id: 3, heading: 0, side: 'offense', role: 'skill' },
  { ...base, id: 15, heading: Math.PI, side: 'defense', role: 'defender' },
];
const mark = (figure, frame, x) => ({ figure, frame, pixel: toPixel(table.camera, { x, y: 0 }, DRAWN_BASE_MM) });
const judge = (marks) =>
  judgeMarked(reel, {
    table,
    state: stateAt({ next: 'down', possession: 'home', homeAttacks: 'right', ballOn: 85, toGo: 15 }),
    footage: { from: { frame: 0 }, to: { frame: 60 } },
    call: { play: 'run', evidence: { figures, involved: [3, 15] } },
    marks,
  }).finally(() => reel.rest());

test('GL-8: a carrier marked wholly over the goal line has scored', async () => {
  const { call } = await judge([mark(3, 10, goal - 60), mark(3, 50, goal + 30)]);
  expect(call).toMatchObject({ call: 'touchdown', doubt: null });
});

test('a marked defender in his way stops him short', async () => {
  const { call } = await judge([
    mark(3, 10, goal - 90),
    mark(3, 40, goal - 48),
    mark(3, 55, goal - 48),
    mark(15, 40, goal - 20.5),
  ]);
  expect(call.call).toBe('tackled');
  expect(call.at.x).toBeCloseTo(100 - (100 * 34) / goal, 0);
});

test.each([
  ['one mark', [mark(3, 10, 300)], 'at least two frames'],
  ['a run that does not end', [mark(3, 10, 600), mark(3, 50, 630)], 'still running'],
  ['a base that the call does not have', [mark(9, 10, 300)], 'not one of this call’s'],
])('%s is refused', async (_, marks, cause) => {
  await expect(judge(marks)).rejects.toThrow(cause);
});
