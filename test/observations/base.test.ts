import fc from 'fast-check';
import { expect, test } from 'vitest';
import { steps } from '../../src/maths/statistics.ts';
import { farthestPoint, gapBetween, offsetFrom } from '../../src/observations/base.ts';
import { fitEdges, spokesOf } from '../../src/vision/bases/spokes.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const base = (x, y, heading, cornerMm = 3) => ({ centre: { x, y }, heading, lengthMm: 28, widthMm: 19, cornerMm });

test('the gap is the widest strip that separates two outlines', () => {
  fc.assert(
    fc.property(between(0, 7), between(0, 7), between(0, 7), between(35, 60), (first, second, bearing, reach) => {
      const [a, b] = [base(0, 0, first), base(reach * Math.cos(bearing), reach * Math.sin(bearing), second, 5)];
      const strips = steps(0, 2 * Math.PI, 0.002).map((way) => {
        const [from, to] = [farthestPoint(a, way), farthestPoint(b, way + Math.PI)];
        return (to.x - from.x) * Math.cos(way) + (to.y - from.y) * Math.sin(way);
      });
      expect(gapBetween(a, b).mm).toBeCloseTo(Math.max(...strips), 1);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('overlapping outlines have a negative gap, which points from the first to the second', () => {
  const { mm, bearing } = gapBetween(base(0, 0, 0), base(27, 5, 0));
  expect(mm).toBeCloseTo(-1);
  expect(Math.cos(bearing)).toBeCloseTo(1);
});

test('the edges found along the spokes give the pose, and doubtful ones are outvoted', () => {
  const guess = base(10, 20, 0.7);
  const spokes = spokesOf(guess);
  const edges = spokes.map(({ turn }, i) =>
    i < 3 ? { mm: 5, errorMm: 4 } : { mm: 1.5 * Math.cos(turn) - 0.5 * Math.sin(turn), errorMm: 0.1 },
  );
  const fitted = fitEdges(guess, spokes, edges, 0.2);
  const truth = offsetFrom(guess, 1.5, -0.5);
  expect(Math.hypot(fitted.centre.x - truth.x, fitted.centre.y - truth.y)).toBeLessThan(0.05);
  expect(fitted.heading).toBeCloseTo(0.7, 2);
});
