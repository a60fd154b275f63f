import { expect, test } from 'vitest';
import { Random } from '../../src/maths/random.ts';
import { examine } from '../../src/training/examine.ts';
import { freshWeights, Learner } from '../../src/training/learner.ts';
import { patches } from '../../src/training/patches.ts';
import { COURSES } from '../../src/training/train.ts';
import { addWasmGradients } from '../../src/training/wasm-gradients.ts';
import { startBackend, tf } from '../../src/vision/bases/backend.ts';
import { Detector } from '../../src/vision/bases/detector.ts';

process.env.REFN_BACKEND = 'wasm';

test('wasm starts without leaving handlers on the process', async () => {
  const count = () => [process.listenerCount('uncaughtException'), process.listenerCount('unhandledRejection')];
  const before = count();
  expect(await startBackend()).toBe('wasm');
  expect(count()).toEqual(before);
});

test('a seed always draws the same patch, and another seed another', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => patches(new Random(seed)).next().value);
  expect(again.labels).toEqual(first.labels);
  expect(Buffer.compare(again.view.picture.y, first.view.picture.y)).toBe(0);
  expect(other.labels).not.toEqual(first.labels);
});

test.each([
  [
    [4, 4],
    [2, 2],
  ],
  [
    [3, 4],
    [1, 2],
  ],
  [
    [5, 1],
    [1, 1],
  ],
])("the filter's gradient on wasm is right for size %o and stride %o", async (size, stride) => {
  await startBackend();
  addWasmGradients();
  const [x, filter, nudge] = [
    [2, 8, 8, 3],
    [...size, 3, 2],
    [...size, 3, 2],
  ].map((shape, seed) => tf.randomNormal(shape, 0, 1, 'float32', seed + 1));
  const weighting = tf.randomNormal(tf.conv2d(x, filter, stride, 'same').shape, 0, 1, 'float32', 9);
  const loss = (weights) => tf.sum(tf.mul(tf.conv2d(x, weights, stride, 'same'), weighting));
  // The loss is linear in the filter, so the gradient's product with any filter is that filter's loss.
  expect(tf.sum(tf.mul(tf.grad(loss)(filter), nudge)).dataSync()[0]).toBeCloseTo(loss(nudge).dataSync()[0], 2);
});

// The gauge's loss rises at first, while it learns how large its errors are.
test.each([
  ['finder', 4],
  ['gauge', 24],
])('the %s learns on wasm, and leaks no tensors', async (name, length) => {
  await startBackend();
  addWasmGradients();
  const { layers, lesson } = COURSES[name];
  const pool = [patches(new Random(1)).next().value];
  const learner = new Learner(layers, freshWeights(new Random(1), layers));
  const before = tf.memory().numTensors;
  const losses = Array.from({ length }, () => learner.learn(() => lesson(new Random(1), pool), 0.004));
  expect(losses.at(-1)).toBeLessThan(losses[0]);
  expect(tf.memory().numTensors).toBe(before);
});

test('the shipped model finds and measures generated figures that it has not seen', async () => {
  const marks = examine(await Detector.load(), 15);
  expect(marks.standingFound).toBeGreaterThan(0.9);
  expect(marks.centreMm[0]).toBeLessThan(0.7);
});
