import { Random } from '../maths/random.ts';
import { startBackend } from '../vision/bases/backend.ts';
import { FINDER, GAUGE } from '../vision/bases/networks.ts';
import type { Weights } from '../vision/bases/weights.ts';
import { freshWeights, Learner } from './learner.ts';
import { finderLesson, gaugeLesson } from './lessons.ts';
import { type Patch, patches } from './patches.ts';
import { addWasmGradients } from './wasm-gradients.ts';

/** One stretch of training, with its own scenes. The rate rises to `rate` and falls again to nothing. */
export interface Round {
  readonly seed: number;
  readonly steps: number;
  readonly rate: number;
  /** The finder learns sooner than the gauge, so later rounds teach it only once in this many steps. */
  readonly finderEvery: number;
}

export interface Progress {
  readonly step: number;
  readonly finderLoss: number;
  readonly gaugeLoss: number;
}

/** Drawing a patch costs about as much as a step, so steps share a pool that is slowly renewed. */
const POOL = 3000;
const STEPS_PER_PATCH = 3;
const WARM_UP_STEPS = 150;

export const untrained = (seed: number): Weights => ({
  finder: freshWeights(new Random(seed), FINDER.layers),
  gauge: freshWeights(new Random(seed + 1), GAUGE.layers),
});

/** Trains `weights` in place, and yields after each step. */
export async function* train(weights: Weights, { seed, steps, rate, finderEvery }: Round): AsyncGenerator<Progress> {
  if ((await startBackend()) === 'wasm') addWasmGradients();
  const random = new Random(seed);
  const drawn = patches(random);
  const pool: Patch[] = Array.from({ length: Math.ceil(steps / 40) }, () => drawn.next().value);
  const finder = new Learner(FINDER.layers, weights.finder);
  const gauge = new Learner(GAUGE.layers, weights.gauge);
  let finderLoss = 0;
  for (let step = 0; step < steps; step++) {
    if (step % STEPS_PER_PATCH === 0 && pool.push(drawn.next().value) > POOL) pool.shift();
    const now = rate * Math.min(1, (step + 1) / WARM_UP_STEPS, (1.4 * (steps - step)) / steps);
    if (step % finderEvery === 0) finderLoss = finder.learn(() => finderLesson(random, pool), 2 * now);
    yield { step: step + 1, finderLoss, gaugeLoss: gauge.learn(() => gaugeLesson(random, pool), now) };
  }
}
