import { expect, test } from 'vitest';
import { LightMeter } from '../../../src/vision/ball/lighting.ts';
import { closeUpOf, outlineOf } from '../../../src/vision/ball/resting/outline.ts';
import { BALL_PX, BROWN, film, type Thing, WHITE } from './film.ts';

const lit = (things: Thing[]) =>
  film(things, { seconds: 0.05 }).map((frame) => ({ frame, light: new LightMeter().read(frame) }));

// The paint runs from 116.5 to 119.5, and the ball is 5.3 pixels from its centre to each tip.
test.each([
  ['white', 100, WHITE],
  ['white', 113, WHITE],
  ['white', 118, WHITE],
  ['brown', 113, BROWN],
  ['brown', 122, BROWN],
] as const)('the tips of a %s ball at %i are found beside its shadow, on white paint or off it', (_, u, colour) => {
  const still = lit([{ at: () => ({ u: u + 2, v: 102 }) }, { at: () => ({ u, v: 100 }), colour }]);
  const outline = outlineOf(closeUpOf(still, lit([]), { u: u - 1, v: 100.5 }, BALL_PX));
  expect(outline.explained).toBeGreaterThan(0.7);
  for (const way of [-1, 1]) {
    const { pixel, errorPx } = outline.tip({ u: way, v: 0 });
    expect(errorPx).toBeLessThan(1);
    expect(Math.abs(pixel.u - (u + way * 5.3))).toBeLessThan(0.3 + 2.5 * errorPx);
  }
});
