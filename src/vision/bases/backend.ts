import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type * as Core from '@tensorflow/tfjs-core';
import { removingNewHooks } from '../error-hooks.ts';

// `require` loads these large CommonJS bundles in half the time that `import` takes.
const require = createRequire(import.meta.url);

export const tf: typeof Core = require('@tensorflow/tfjs-core');

export type Backend = 'tfjs-node' | 'wasm';

let started: Promise<Backend> | undefined;

/** Starts tfjs-node if it is installed and sound, and otherwise wasm. `REFN_BACKEND=wasm` skips tfjs-node. */
export function startBackend(): Promise<Backend> {
  started ??= (async () => {
    // Production mode drops the banners and the checks that slow every operation.
    tf.enableProdMode();
    if (process.env.REFN_BACKEND !== 'wasm' && (await startNative())) return 'tfjs-node';
    await startWasm();
    return 'wasm';
  })();
  return started;
}

async function startNative(): Promise<boolean> {
  try {
    // An install that could not fetch the binding leaves a package that takes a second to fail.
    const folder = dirname(require.resolve('@tensorflow/tfjs-node/package.json'));
    const binding = join(folder, 'lib', 'napi-v8', 'tfjs_binding.node');
    if (!existsSync(binding) || !survivesLoading(binding)) return false;
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
    require('@tensorflow/tfjs-node');
    return (await tf.setBackend('tensorflow')) && convolvesRightly();
  } catch {
    return false;
  }
}

/** Loading TensorFlow kills the process on a processor with no AVX, which no `catch` can stop. So another goes first. */
export const survivesLoading = (path: string): boolean =>
  spawnSync(process.execPath, ['--eval', 'require(process.argv[1])', path], { stdio: 'ignore' }).status === 0;

/** On some versions of Node, tfjs-node loads and then fails at its first operation. */
function convolvesRightly(): boolean {
  const sum = tf.tidy(() => {
    const x = tf.tensor4d([1, 2, 3, 4], [1, 2, 2, 1]);
    return tf.conv2d(x, tf.tensor4d([1, 2, 3, 4], [2, 2, 1, 1]), 1, 'valid').dataSync()[0];
  });
  return sum === 30;
}

async function startWasm(): Promise<void> {
  using _ = removingNewHooks();
  require('@tensorflow/tfjs-backend-wasm');
  if (!(await tf.setBackend('wasm'))) throw new Error('The TensorFlow.js wasm backend did not start');
}
