import { expect, test } from 'vitest';
import { USUAL_EQUIPMENT } from '../../src/calibration/equipment.ts';
import { bodyOf, placeOnBody } from '../../src/flight/body.ts';

const body = bodyOf(USUAL_EQUIPMENT);
const ball = { x: 0, y: 0, z: 25, vx: 2, vy: 0, vz: 0 };

function misfit(centre, leaving) {
  const out = new Float64Array(2);
  placeOnBody(body, { centre, errorMm: 0.3 }, ball, { vz: 0, ...leaving }, out, 0);
  return out[0] ** 2 + out[1] ** 2;
}

test.each([1, -1])(
  'of two figures as near as each other, the ball met the one that it turned away from (%i)',
  (side) => {
    const leaving = { vx: 1, vy: side };
    expect(misfit({ x: 3, y: 7 * side }, leaving) - misfit({ x: 3, y: -7 * side }, leaving)).toBeGreaterThan(6);
  },
);

test('an outstretched arm is unlikely, and not impossible', () => {
  const atFullReach = misfit({ x: body.reachMm, y: 0 }, { vx: -0.5, vy: 0 });
  expect(atFullReach).toBeGreaterThan(2 ** 2);
  expect(atFullReach).toBeLessThan(3.5 ** 2);
});

test('taller figures have a longer reach', () => {
  const taller = bodyOf({
    ...USUAL_EQUIPMENT,
    figureHeight: { mm: 1.5 * USUAL_EQUIPMENT.figureHeight.mm, errorMm: 2 },
  });
  expect(taller.reachMm).toBeCloseTo(1.5 * body.reachMm);
});
