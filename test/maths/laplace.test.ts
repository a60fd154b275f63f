import { expect, test } from 'vitest';
import { deviations, findMode } from '../../src/maths/laplace.ts';

// a is 3 ± 2, and b is a ± 0.5.
const chain = (x: Float64Array, out: Float64Array) => out.set([(x[0] - 3) / 2, (x[1] - x[0]) / 0.5]);

test('a Gaussian has its exact mode, integral and covariance', () => {
  const mode = findMode(chain, Float64Array.of(-20, 40), 2);
  expect([...mode.x]).toEqual([expect.closeTo(3, 2), expect.closeTo(3, 2)]);
  expect(mode.logMass).toBeCloseTo(Math.log(2 * Math.PI * 2 * 0.5), 3);
  const variance = (axis: number) => deviations(mode).reduce((sum, step) => sum + step[axis] ** 2, 0);
  expect([variance(0), variance(1)]).toEqual([expect.closeTo(4, 3), expect.closeTo(4.25, 3)]);
});

test('a curved valley is followed to its lowest point', () => {
  const valley = (x: Float64Array, out: Float64Array) => out.set([30 * (x[1] - x[0] ** 2), 10 * (1 - x[0])]);
  expect(findMode(valley, Float64Array.of(0, 0), 2).x[1]).toBeCloseTo(1, 1);
});
