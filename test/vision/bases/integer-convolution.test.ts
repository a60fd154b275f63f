import { expect, test } from 'vitest';
import { Random } from '../../../src/maths/random.ts';
import { startBackend, tf } from '../../../src/vision/bases/backend.ts';
import { inIntegers } from '../../../src/vision/bases/integer-convolution.ts';
import { FINDER, GAUGE, infer, toTensors } from '../../../src/vision/bases/networks.ts';
import { loadWeights } from '../../../src/vision/bases/weights.ts';

test.each([
  ['finder', FINDER, [1, 28, 44, 8]],
  ['gauge', GAUGE, [3, 32, 16, 8]],
])('the %s gives the same answers in integers as in floats', async (name, { layers }, shape) => {
  process.env.REFN_BACKEND = 'wasm';
  await startBackend();
  const random = new Random(1);
  const weights = toTensors(layers, (await loadWeights())[name]);
  const input = tf.tensor4d(
    Array.from({ length: tf.util.sizeFromShape(shape) }, () => random.normal(0.5)),
    shape,
  );
  const [floats, integers] = [infer(layers, weights, input), infer(layers, weights, input, inIntegers)];
  const most = (tensor) => tf.max(tf.abs(tensor)).dataSync()[0];
  expect(integers.shape).toEqual(floats.shape);
  expect(most(tf.sub(floats, integers))).toBeGreaterThan(0);
  expect(most(tf.sub(floats, integers))).toBeLessThan(most(floats) / 200);
});
