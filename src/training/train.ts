import { Random } from '../maths/random.ts';
import { startBackend } from '../vision/bases/backend.ts';
import { FINDER, GAUGE, type Layer } from '../vision/bases/networks.ts';
import type { Weights } from '../vision/bases/weights.ts';
import { freshWeights, Learner } from './learner.ts';
import { finderLesson, gaugeLesson, type Lesson } from './lessons.ts';
import { type Patch, patches } from './patches.ts';
import { addWasmGradients } from './wasm-gradients.ts';

/** How one network is trained. The rate rises to `rate`, holds, and falls to nothing by the last step. */
export interface Curriculum {
  readonly layers: readonly Layer[];
  readonly lesson: (random: Random, pool: readonly Patch[]) => Lesson;
  readonly seed: number;
  readonly steps: number;
  readonly rate: number;
}

export const COURSES: Record<keyof Weights, Curriculum> = {
  finder: { layers: FINDER.layers, lesson: finderLesson, seed: 1, steps: 30000, rate: 0.003 },
  gauge: { layers: GAUGE.layers, lesson: gaugeLesson, seed: 2, steps: 30000, rate: 0.0025 },
};

export interface Progress {
  readonly step: number;
  readonly loss: number;
  /** The same array at every step, changed in place. */
  readonly weights: Float32Array;
}

/** Drawing a patch costs more than a step, so the steps share a pool that grows as they go. */
const STEPS_PER_PATCH = 5;
const WARM_UP_STEPS = 60;

/** Trains a network from nothing, and yields after each step. */
export async function* train({ layers, lesson, seed, steps, rate }: Curriculum): AsyncGenerator<Progress> {
  if ((await startBackend()) === 'wasm') addWasmGradients();
  const random = new Random(seed);
  const weights = freshWeights(random, layers);
  const learner = new Learner(layers, weights);
  const drawn = patches(random);
  const pool = Array.from({ length: Math.ceil(steps / 100) }, () => drawn.next().value);
  for (let step = 1; step <= steps; step++) {
    if (step % STEPS_PER_PATCH === 0) pool.push(drawn.next().value);
    const now = rate * Math.min(1, step / WARM_UP_STEPS, (1.1 * (steps + 1 - step)) / steps);
    yield { step, loss: learner.learn(() => lesson(random, pool), now), weights };
  }
}
