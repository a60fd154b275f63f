// The wasm backend has no gradient for a convolution's filter. That gradient is itself a convolution, of the input by
// the output's gradient, with batch and channels swapped and the stride turned into a dilation.
import { createRequire } from 'node:module';
import type { Conv2DBackpropFilterAttrs, Tensor4D } from '@tensorflow/tfjs-core';
import { tf } from '../vision/bases/backend.ts';

export function addWasmGradients(): void {
  if (tf.getKernel(tf.Conv2DBackpropFilter, 'wasm')) return;
  // tfjs-core's own bundle has no gradients at all. Loading tfjs-layers registers them.
  createRequire(import.meta.url)('@tensorflow/tfjs-layers');
  tf.registerKernel({
    kernelName: tf.Conv2DBackpropFilter,
    backendName: 'wasm',
    kernelFunc({ inputs, attrs }) {
      const [x, dy] = [inputs.x as Tensor4D, inputs.dy as Tensor4D];
      const { strides, pad, filterShape } = attrs as unknown as Conv2DBackpropFilterAttrs;
      const { top, left, bottom, right } = tf.backend_util.computeConv2DInfo(
        x.shape,
        filterShape,
        strides,
        1,
        pad,
      ).padInfo;
      const gradient = tf.tidy(() => {
        const padded = tf.pad(x, [
          [0, 0],
          [top, bottom],
          [left, right],
          [0, 0],
        ]);
        const swapped = tf.conv2d(
          tf.transpose(padded, [3, 1, 2, 0]),
          tf.transpose(dy, [1, 2, 0, 3]),
          1,
          'valid',
          'NHWC',
          strides,
        );
        return tf.transpose(swapped, [1, 2, 0, 3]);
      });
      const slopes = gradient.dataSync();
      gradient.dispose();
      // A kernel must hand back data that no tensor owns yet.
      return { dataId: tf.backend().write(slopes, filterShape, 'float32'), shape: filterShape, dtype: 'float32' };
    },
  });
}
