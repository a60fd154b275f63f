// Two small convolutional networks. The finder scans the board coarsely for figures; the gauge takes a close look at
// one base whose pose is roughly known, and says where its edge really lies.
import type { Tensor, Tensor4D } from '@tensorflow/tfjs-core';
import { tf } from './backend.ts';
import { SPOKE_SAMPLES } from './spokes.ts';
import { CHANNELS } from './window.ts';

export interface Layer {
  readonly shape: [rows: number, columns: number, inputs: number, outputs: number];
  readonly stride: [down: number, across: number];
  readonly pad: 'same' | 'valid';
  /** Adds its input to its output. */
  readonly residual: boolean;
  /** Sees only the mean of its input, which tells each place about the whole. */
  readonly pooled: boolean;
}

const layer = (shape: Layer['shape'], unusual: Partial<Layer> = {}): Layer => ({
  shape,
  stride: [1, 1],
  pad: 'same',
  residual: shape[2] === shape[3],
  pooled: false,
  ...unusual,
});

/**
 * What the finder says of each cell: a logit for each kind of figure, the way to its centre in cells, its long axis as
 * the cosine and sine of twice the heading, and which way it faces.
 */
export const FOUND = { standing: 0, toppled: 1, passer: 2, offset: 3, axis: 5, facing: 7, count: 9 } as const;

export const FINDER = {
  stepMm: 2,
  /** Samples along the side of a cell. */
  cell: 4,
  layers: [
    layer([4, 4, CHANNELS, 16], { stride: [2, 2] }),
    layer([4, 4, 16, 32], { stride: [2, 2] }),
    layer([3, 3, 32, 32]),
    layer([3, 3, 32, 32]),
    layer([3, 3, 32, 32]),
    layer([3, 3, 32, 32]),
    layer([1, 1, 32, 64]),
    layer([1, 1, 64, FOUND.count]),
  ],
} as const;

/**
 * What the gauge says of each spoke: where the edge is in mm, the logarithm of the mean error to expect, and its vote
 * toward two logits, that a base stands there and that it faces the way guessed.
 */
export const GAUGED = { edge: 0, error: 1, present: 2, forward: 3, count: 4 } as const;

export const GAUGE = {
  layers: [
    layer([3, 3, CHANNELS, 16]),
    layer([3, 4, 16, 24], { stride: [1, 2] }),
    layer([1, SPOKE_SAMPLES / 2, 24, 64], { pad: 'valid' }),
    layer([5, 1, 64, 64]),
    layer([1, 1, 64, 64], { pooled: true }),
    layer([5, 1, 64, 64]),
    layer([5, 1, 64, 64]),
    layer([1, 1, 64, GAUGED.count]),
  ],
} as const;

/** Each layer's filter and then its bias. */
const shapesOf = (layers: readonly Layer[]): number[][] => layers.flatMap(({ shape }) => [shape, [shape[3]]]);

export const sizeOf = (layers: readonly Layer[]): number =>
  shapesOf(layers).reduce((sum, shape) => sum + tf.util.sizeFromShape(shape), 0);

/** Cuts a network's flat weights into the tensors that `infer` takes. The caller owns them. */
export function toTensors(layers: readonly Layer[], weights: Float32Array): Tensor[] {
  let end = 0;
  return shapesOf(layers).map((shape) => {
    const start = end;
    end += tf.util.sizeFromShape(shape);
    return tf.tensor(weights.slice(start, end), shape);
  });
}

/** One layer's arithmetic. Training swaps in one whose gradients are cheaper, and the referee a faster one. */
export type Convolve = (x: Tensor4D, filter: Tensor4D, bias: Tensor, layer: Layer, rectified: boolean) => Tensor4D;

export const fused: Convolve = (x, filter, bias, { stride, pad }, rectified) =>
  tf.fused.conv2d({ x, filter, bias, strides: stride, pad, activation: rectified ? 'relu' : 'linear' });

export function infer(
  layers: readonly Layer[],
  weights: readonly Tensor[],
  input: Tensor4D,
  convolve: Convolve = fused,
): Tensor4D {
  return layers.reduce((x, layer, i) => {
    const seen = layer.pooled ? tf.mean<Tensor4D>(x, 1, true) : x;
    const y = convolve(seen, weights[2 * i] as Tensor4D, weights[2 * i + 1]!, layer, i < layers.length - 1);
    return layer.residual ? tf.add<Tensor4D>(x, y) : y;
  }, input);
}
