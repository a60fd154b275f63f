import type { Tensor, Tensor4D } from '@tensorflow/tfjs-core';
import type { Random } from '../maths/random.ts';
import { dot } from '../maths/statistics.ts';
import { tf } from '../vision/bases/backend.ts';
import { type Convolve, infer, type Layer, sizeOf, toTensors } from '../vision/bases/networks.ts';
import type { Lesson } from './lessons.ts';

const MOMENTUM = 0.9;
const MEMORY = 0.99;
const WEIGHT_DECAY = 0.03;
/** The odd polynomial whose repeated use brings every singular value near 1 (Newton-Schulz). */
const ORTHOGONAL = { linear: 3.4445, cubic: -4.775, quintic: 2.0315, passes: 4 };

/** Unlike the fused operation, this skips the gradient of the picture, and does dense layers as matrix products. */
const stepByStep: Convolve = (x, filter, bias, { shape, stride, pad }, rectified) => {
  const [batch, rows] = x.shape;
  const fanIn = shape[0] * shape[1] * shape[2];
  const product =
    shape[0] === 1
      ? tf.reshape(tf.matMul(tf.reshape(x, [-1, fanIn]), tf.reshape(filter, [fanIn, -1])), [batch, rows, -1, shape[3]])
      : tf.conv2d(x, filter, stride, pad);
  const sum = tf.add<Tensor4D>(product, bias);
  return rectified ? tf.relu(sum) : sum;
};

/** He's initialisation, made smaller on residual and final layers so that the untrained network is nearly linear. */
export function freshWeights(random: Random, layers: readonly Layer[]): Float32Array {
  const weights = new Float32Array(sizeOf(layers));
  let at = 0;
  for (const [i, { shape, residual }] of layers.entries()) {
    const fanIn = shape[0] * shape[1] * shape[2];
    const deviation = Math.sqrt(2 / fanIn) * (i === layers.length - 1 ? 0.05 : residual ? 0.3 : 1);
    for (let k = 0; k < fanIn * shape[3]; k++) weights[at++] = random.normal(deviation);
    at += shape[3];
  }
  return weights;
}

/**
 * Trains one network's weights in place. Hidden filters follow Muon, which steps along the momentum made orthogonal;
 * biases and the last layer follow Adam.
 */
export class Learner {
  readonly #layers: readonly Layer[];
  readonly #weights: Float32Array;
  readonly #mean: Float32Array;
  readonly #square: Float32Array;
  #steps = 0;

  constructor(layers: readonly Layer[], weights: Float32Array) {
    this.#layers = layers;
    this.#weights = weights;
    this.#mean = new Float32Array(weights.length);
    this.#square = new Float32Array(weights.length);
  }

  /** Takes one step and returns the loss before it. */
  learn(prepare: () => Lesson, rate: number): number {
    return tf.tidy(() => {
      const { input, loss } = prepare();
      const marked = tf.valueAndGrads((...weights) => loss(infer(this.#layers, weights, input, stepByStep)));
      const { value, grads } = marked(toTensors(this.#layers, this.#weights));
      this.#steps++;
      let at = 0;
      for (const [i, gradient] of grads.entries()) {
        const slopes = gradient.dataSync<'float32'>();
        const isHiddenFilter = gradient.rank === 4 && i < grads.length - 2;
        const step = isHiddenFilter ? this.#muon(at, slopes, gradient.shape[3]!) : this.#adam(at, slopes);
        for (let k = 0; k < step.length; k++, at++)
          this.#weights[at]! -= rate * (step[k]! + WEIGHT_DECAY * this.#weights[at]!);
      }
      return value.dataSync()[0]!;
    });
  }

  #adam(start: number, slopes: Float32Array): Float32Array {
    const unbias = Math.sqrt(1 - MEMORY ** this.#steps) / (1 - MOMENTUM ** this.#steps);
    return slopes.map((slope, k) => {
      const i = start + k;
      this.#mean[i] = MOMENTUM * this.#mean[i]! + (1 - MOMENTUM) * slope;
      this.#square[i] = MEMORY * this.#square[i]! + (1 - MEMORY) * slope * slope;
      return (unbias * this.#mean[i]) / (Math.sqrt(this.#square[i]) + 1e-8);
    });
  }

  #muon(start: number, slopes: Float32Array, outputs: number): Float32Array {
    const mean = this.#mean.subarray(start, start + slopes.length);
    for (let k = 0; k < mean.length; k++) mean[k] = MOMENTUM * mean[k]! + (1 - MOMENTUM) * slopes[k]!;
    const inputs = mean.length / outputs;
    let x: Tensor = tf.div(tf.tensor2d(mean.slice(), [inputs, outputs]), Math.sqrt(dot(mean, mean)) + 1e-12);
    for (let pass = 0; pass < ORTHOGONAL.passes; pass++) {
      const gram = tf.matMul(x, x, true);
      const cubic = tf.add(tf.mul(gram, ORTHOGONAL.cubic), tf.mul(tf.matMul(gram, gram), ORTHOGONAL.quintic));
      x = tf.add(tf.mul(x, ORTHOGONAL.linear), tf.matMul(x, cubic));
    }
    // This makes the step about as large as Adam's.
    return tf.mul(x, 0.2 * Math.sqrt(Math.max(inputs, outputs))).dataSync<'float32'>();
  }
}
