// `npm run train`: rebuilds the weights in models/ from nothing but seeds.
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { startBackend } from '../vision/bases/backend.ts';
import { Detector } from '../vision/bases/detector.ts';
import { FINDER, GAUGE, sizeOf } from '../vision/bases/networks.ts';
import { MODELS_FOLDER, saveWeights } from '../vision/bases/weights.ts';
import { examine } from './examine.ts';
import { COURSES, train } from './train.ts';

const REPORT_EVERY = 250;
const EXAM_PATCHES = 300;

function share(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number above 0, such as 0.1.');
  return Number(text);
}

const { out, length } = new Command('npm run train --')
  .description('Trains the base networks on generated scenes, and marks them on others')
  .option('--out <folder>', 'where to write the weights', MODELS_FOLDER)
  .option('--length <share>', 'train for this share of the usual steps', share, 1)
  .parse()
  .opts<{ out: string; length: number }>();

console.log(`Training on ${await startBackend()}`);
const weights = { finder: new Float32Array(sizeOf(FINDER.layers)), gauge: new Float32Array(sizeOf(GAUGE.layers)) };
for (const name of ['finder', 'gauge'] as const) {
  const steps = Math.ceil(COURSES[name].steps * length);
  for await (const progress of train({ ...COURSES[name], steps })) {
    if (progress.step % REPORT_EVERY !== 0 && progress.step !== steps) continue;
    console.log(`${name}, step ${progress.step} of ${steps}: loss ${progress.loss.toFixed(2)}`);
    weights[name].set(progress.weights);
    // The model in use is replaced only by a finished one.
    await saveWeights(join(out, 'checkpoint'), weights);
  }
}
await saveWeights(out, weights);
console.log(examine(await Detector.with(weights), Math.ceil(EXAM_PATCHES * Math.min(1, length))));
console.log(`Wrote the weights to ${out}`);
