import { clamp, steps, sum } from '../maths/statistics.ts';
import { type Fit, refit } from './fit.ts';
import { type Measurements, withErrorsTimes } from './measurements.ts';
import { Model, PER_TOUCH } from './model.ts';
import { withRivals } from './rivals.ts';
import { distinct, firstLegs, isOver, search } from './search.ts';

/** The tracker's own errors count as much as this many measurements of them. */
const TRUST_IN_TRACKER = 8;
/** Streaks that fit well may still be wrong together, so their errors shrink little; they may grow freely. */
const ERROR_FACTOR = { least: 0.7, most: 4 };
/** What one streak may add to the scatter. More than this is a stray, which the fit already discounts. */
const MOST_MISFIT = 9;
/** The leaders are refitted from errors this many times too wide. */
const RETRY = { fits: 4, errorFactor: 6 };
/** A challenge can overturn the touch that stopped the search, which must then go on. */
const MOST_ROUNDS = 3;

/** The explanations of a scene, best first. */
export function explain(scene: Measurements): Fit[] {
  let fits = firstLegs(scene);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const found = search(fits);
    if (found.length === 0) return [];
    fits = withStraysRetried(withRivals(round === 0 ? withMeasuredErrors(withStraysRetried(found)) : found));
    if (fits.length === 0 || isOver(fits[0]!) || fits[0]!.model.seen === scene.samples.length) break;
  }
  return fits;
}

/** Refits with the streaks' errors scaled to how far they really lie from the best path. */
function withMeasuredErrors(fits: readonly Fit[]): Fit[] {
  const { model, mode } = fits[0]!;
  const scatter = sum(steps(0, model.seen - 1).map((i) => Math.min(MOST_MISFIT, model.misfit(mode.residuals, i))));
  const spare = Math.max(0, 2 * model.seen - 5 - (PER_TOUCH - 1) * model.touches.length);
  const factor = Math.sqrt((scatter + TRUST_IN_TRACKER) / (spare + TRUST_IN_TRACKER));
  const scene = withErrorsTimes(model.scene, clamp(factor, ERROR_FACTOR.least, ERROR_FACTOR.most));
  return fits.map((fit) => refit(new Model(scene, fit.model.touches, fit.model.seen), fit.mode.x));
}

/** A fit that once takes a streak for a stray feels no pull from it again, so it gets one more chance to reach it. */
function withStraysRetried(fits: readonly Fit[]): Fit[] {
  const retried = fits.slice(0, RETRY.fits).flatMap(({ model, mode }) => {
    if (steps(0, model.seen - 1).every((i) => model.misfit(mode.residuals, i) < MOST_MISFIT)) return [];
    const loose = refit(new Model(withErrorsTimes(model.scene, RETRY.errorFactor), model.touches, model.seen), mode.x);
    return [refit(new Model(model.scene, model.touches, model.seen), loose.mode.x)];
  });
  return distinct([...fits, ...retried]);
}
