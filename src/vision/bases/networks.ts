// Two small convolutional networks. The finder scans the board coarsely for figures; the gauge takes a close look at
// one base whose pose is roughly known, and says how far off that guess is.
import type { Tensor, Tensor4D } from '@tensorflow/tfjs-core';
import { tf } from './backend.ts';
import { CHANNELS } from './window.ts';

export interface Layer {
  readonly shape: [rows: number, columns: number, inputs: number, outputs: number];
  readonly stride: number;
  readonly pad: 'same' | 'valid';
  /** Adds its input to its output. */
  readonly residual: boolean;
}

const layer = (size: number, inputs: number, outputs: number, stride = 1): Layer => ({
  shape: [size, size, inputs, outputs],
  stride,
  pad: 'same',
  residual: stride === 1 && inputs === outputs,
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
    layer(4, CHANNELS, 16, 2),
    layer(4, 16, 32, 2),
    layer(3, 32, 32),
    layer(3, 32, 32),
    layer(3, 32, 32),
    layer(3, 32, 32),
    layer(1, 32, 48),
    layer(1, 48, FOUND.count),
  ],
} as const;

/**
 * What the gauge says: five corrections in `GAUGE.units` (ahead, aside, turn, length, width), the logarithm of the
 * expected error of each, a logit that a base stands there, and a logit that it faces the way guessed.
 */
export const GAUGED = { corrections: 0, errors: 5, present: 10, forward: 11, count: 12 } as const;

export const GAUGE = {
  stepMm: 1,
  columns: 48,
  rows: 40,
  units: { mm: 2, radians: 0.15 },
  /** The size to which the corrections of length and width are added. */
  usual: { lengthMm: 28, widthMm: 19 },
  layers: [
    layer(4, CHANNELS, 16, 2),
    layer(4, 16, 32, 2),
    layer(3, 32, 32),
    layer(3, 32, 48, 2),
    layer(3, 48, 48),
    { shape: [5, 6, 48, 96], stride: 1, pad: 'valid', residual: false },
    layer(1, 96, 96),
    layer(1, 96, GAUGED.count),
  ] satisfies Layer[],
} as const;

/** Each layer's filter and then its bias. */
export const shapesOf = (layers: readonly Layer[]): number[][] => layers.flatMap(({ shape }) => [shape, [shape[3]]]);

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

/** One layer's arithmetic. Training swaps in one whose gradients are cheaper. */
export type Convolve = (x: Tensor4D, filter: Tensor4D, bias: Tensor, layer: Layer, rectified: boolean) => Tensor4D;

const fused: Convolve = (x, filter, bias, { stride, pad }, rectified) =>
  tf.fused.conv2d({ x, filter, bias, strides: stride, pad, activation: rectified ? 'relu' : 'linear' });

export function infer(
  layers: readonly Layer[],
  weights: readonly Tensor[],
  input: Tensor4D,
  convolve: Convolve = fused,
): Tensor4D {
  return layers.reduce((x, layer, i) => {
    const y = convolve(x, weights[2 * i] as Tensor4D, weights[2 * i + 1]!, layer, i < layers.length - 1);
    return layer.residual ? tf.add<Tensor4D>(x, y) : y;
  }, input);
}
