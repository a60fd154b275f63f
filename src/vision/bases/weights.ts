import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../../refusal.ts';
import { FINDER, GAUGE, sizeOf } from './networks.ts';

export interface Weights {
  readonly finder: Float32Array;
  readonly gauge: Float32Array;
}

export const MODELS_FOLDER = fileURLToPath(new URL('../../../models', import.meta.url));

/** The file holds 32-bit floats: this version, the finder's weights, then the gauge's. */
const FORMAT = 1;
const FILE = 'bases.bin';

export async function loadWeights(folder: string = MODELS_FOLDER): Promise<Weights> {
  const path = join(folder, FILE);
  const refuse = (cause: string): never => {
    throw new Refusal(`The model ${path} ${cause}. Reinstall refn, or rebuild the model with "npm run train".`);
  };
  const bytes = await readFile(path).catch(() => refuse('is missing'));
  const numbers = new Float32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
  const split = 1 + sizeOf(FINDER.layers);
  if (numbers[0]! > FORMAT) refuse('is from a newer version of refn');
  if (numbers[0] !== FORMAT || numbers.length !== split + sizeOf(GAUGE.layers)) refuse('is damaged');
  return { finder: numbers.subarray(1, split), gauge: numbers.subarray(split) };
}

export async function saveWeights(folder: string, { finder, gauge }: Weights): Promise<void> {
  const path = join(folder, FILE);
  await mkdir(folder, { recursive: true });
  await writeFile(`${path}.part`, new Float32Array([FORMAT, ...finder, ...gauge]));
  await rename(`${path}.part`, path);
}
