import type { Tensor, Tensor4D } from '@tensorflow/tfjs-core';
import type { Random } from '../maths/random.ts';
import { tf } from '../vision/bases/backend.ts';
import { type Convolve, infer, type Layer, sizeOf, toTensors } from '../vision/bases/networks.ts';
import type { Lesson } from './lessons.ts';

const MOMENTUM = 0.9;
const MEMORY = 0.99;
const WEIGHT_DECAY = 0.02;

/** Unlike the fused operation, this skips the gradient of the picture, and does dense layers as matrix products. */
const stepByStep: Convolve = (x, filter, bias, { shape, stride, pad }, rectified) => {
  const [batch, rows, columns] = x.shape;
  const fanIn = shape[0] * shape[1] * shape[2];
  const dense = (): Tensor => tf.matMul(tf.reshape(x, [-1, fanIn]), tf.reshape(filter, [fanIn, -1]));
  const product =
    pad === 'valid'
      ? tf.reshape(dense(), [batch, 1, 1, -1])
      : shape[0] === 1
        ? tf.reshape(dense(), [batch, rows, columns, -1])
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
 * Trains one network's weights in place, by AdamW. The update is a plain loop, because as TensorFlow operations on so
 * many small tensors it takes longer than the convolutions.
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
      for (const gradient of grads) {
        this.#update(at, gradient.dataSync<'float32'>(), rate);
        at += gradient.size;
      }
      return value.dataSync()[0]!;
    });
  }

  #update(start: number, gradient: Float32Array, rate: number): void {
    const [weights, means, squares] = [this.#weights, this.#mean, this.#square];
    const stride = (rate * Math.sqrt(1 - MEMORY ** this.#steps)) / (1 - MOMENTUM ** this.#steps);
    for (let k = 0, i = start; k < gradient.length; k++, i++) {
      const slope = gradient[k]!;
      const mean = MOMENTUM * means[i]! + (1 - MOMENTUM) * slope;
      const square = MEMORY * squares[i]! + (1 - MEMORY) * slope * slope;
      means[i] = mean;
      squares[i] = square;
      weights[i] = weights[i]! * (1 - rate * WEIGHT_DECAY) - (stride * mean) / (Math.sqrt(square) + 1e-8);
    }
  }
}
