// What a flight shows of the table's equipment.
import { type Equipment, narrowed, type Size } from '../calibration/equipment.ts';
import type { Measurements } from './measurements.ts';
import { LAUNCHES, launchHeightOf } from './model.ts';

/** Blur and the ball's tumble put the width of its narrower streaks this far from its own. */
const WIDTH_ERROR_MM = 1.5;

/** `height` is the fitted launch's. */
export function sizesAfter(scene: Measurements, height: Size): Partial<Equipment> {
  const { equipment, launch, streakWidthMm } = scene;
  const ballWidth = narrowed(equipment, 'ballWidth', { mm: streakWidthMm, errorMm: WIDTH_ERROR_MM });
  // The fit has the prior in it, which must not be counted again.
  const prior = launchHeightOf(scene);
  const weight = height.errorMm ** -2 - prior.errorMm ** -2;
  if (!(weight > 0)) return { ballWidth };
  const mm = (height.mm / height.errorMm ** 2 - prior.mm / prior.errorMm ** 2) / weight;
  const { size, heightSpread } = LAUNCHES[launch];
  return { ballWidth, [size]: narrowed(equipment, size, { mm, errorMm: Math.hypot(weight ** -0.5, heightSpread) }) };
}
