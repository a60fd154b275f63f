// A kernel for TensorFlow.js's wasm backend that convolves in 16-bit integers, several times faster than its own.
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import type { KernelFunc, NamedAttrMap, Tensor, Tensor4D, TensorInfo } from '@tensorflow/tfjs-core';
import { sum } from '../../maths/statistics.ts';
import { kernels, Slot } from '../simd/simd.ts';
import { tf } from './backend.ts';
import { type Convolve, fused, type Layer } from './networks.ts';

const KERNEL = 'IntegerConv2D';
/** The kernel works on this many outputs, at this many places, at once. */
const TILE = { outputs: 8, places: 4 };
/** An output's weights add up to no more than this, so that with inputs of 13 bits its sum fits in 31. */
const MOST_WEIGHT = 2 ** 18 - 2 ** 9;

/** The addresses of a layer's numbers, as the kernel takes them. */
type Packed = Readonly<Record<'filter' | 'scales' | 'bias', number>>;

const packed = new WeakMap<Tensor, Packed>();

/** The last layer, whose numbers are the answer, stays in floats. So does every layer on another backend. */
export const inIntegers: Convolve = (x, filter, bias, layer, rectified) => {
  if (!rectified || tf.getBackend() !== 'wasm') return fused(x, filter, bias, layer, rectified);
  if (!packed.has(filter)) packed.set(filter, pack(filter, bias));
  const attributes = { layer, weights: packed.get(filter) } as unknown as NamedAttrMap;
  return tf.engine().runKernel<Tensor4D>(KERNEL, { x }, attributes);
};

function pack(filter: Tensor4D, bias: Tensor): Packed {
  const weights = filter.dataSync();
  const outputs = filter.shape[3];
  const inputs = weights.length / outputs;
  const whole = new Int16Array(weights.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const own = Array.from({ length: inputs }, (_, input) => weights[input * outputs + output]!);
    const sizes = own.map(Math.abs);
    const scale = Math.max(Math.max(...sizes) / (2 ** 15 - 1), sum(sizes) / MOST_WEIGHT, 1e-12);
    const lane = output % TILE.outputs;
    scales[output] = scale;
    for (const [input, weight] of own.entries())
      whole[(output - lane) * inputs + (input - (input % 2)) * TILE.outputs + 2 * lane + (input % 2)] = Math.round(
        weight / scale,
      );
  }
  return { filter: new Slot().put(whole), scales: new Slot().put(scales), bias: new Slot().put(bias.dataSync()) };
}

const [picture, padded, corners, result] = [new Slot(), new Slot(), new Slot(), new Slot()];

function convolve(x: TensorInfo, backend: BackendWasm, { shape, stride, pad }: Layer, weights: Packed): TensorInfo {
  const [batch, rows, columns, inputs] = x.shape as Tensor4D['shape'];
  const { outShape, outHeight, outWidth, padInfo } = tf.backend_util.computeConv2DInfo(
    [batch, rows, columns, inputs],
    shape,
    stride,
    1,
    pad,
  );
  const [filterRows, filterColumns, , outputs] = shape;
  const paddedLength = (padInfo.left + columns + padInfo.right) * inputs;
  const places = outHeight * outWidth;
  const windows = new Int32Array(Math.ceil(places / TILE.places) * TILE.places);
  for (let place = 0; place < places; place++)
    windows[place] = Math.floor(place / outWidth) * stride[0] * paddedLength + (place % outWidth) * stride[1] * inputs;
  corners.put(windows);
  padded.zeros(2 * (padInfo.top + rows + padInfo.bottom) * paddedLength);
  const inside = padInfo.top * paddedLength + padInfo.left * inputs;
  const out = backend.makeOutput(outShape, 'float32');
  const [from, to] = [backend.typedArrayFromHeap(x), backend.typedArrayFromHeap(out)];
  const [inSize, outSize] = [from.length / batch, to.length / batch];
  for (let n = 0; n < batch; n++) {
    kernels.convolve(
      picture.put(from.subarray(n * inSize, (n + 1) * inSize)),
      rows,
      columns * inputs,
      padded.address,
      inside,
      paddedLength,
      corners.address,
      places,
      weights.filter,
      filterRows,
      filterColumns * inputs,
      weights.scales,
      weights.bias,
      outputs,
      result.reserve(4 * windows.length * outputs),
    );
    result.get(to.subarray(n * outSize, (n + 1) * outSize));
  }
  return out;
}

const kernelFunc: KernelFunc = ({ inputs, backend, attrs }) => {
  const { layer, weights } = attrs as unknown as { layer: Layer; weights: Packed };
  return convolve(inputs.x!, backend as BackendWasm, layer, weights);
};
tf.registerKernel({ kernelName: KERNEL, backendName: 'wasm', kernelFunc });
