import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadWeights, MODELS_FOLDER, saveWeights } from '../../../src/vision/bases/weights.ts';

const folder = mkdtempSync(join(tmpdir(), 'refn-weights-'));
const shipped = readFileSync(join(MODELS_FOLDER, 'bases.bin'));
afterAll(() => rmSync(folder, { recursive: true }));

test('weights are saved as they were loaded', async () => {
  await saveWeights(folder, await loadWeights());
  expect(readFileSync(join(folder, 'bases.bin')).equals(shipped)).toBe(true);
});

test.each([
  ['is damaged', shipped.subarray(0, 1001)],
  ['is damaged', Buffer.alloc(0)],
  ['is from a newer version', Float32Array.of(2, 0, 0)],
])('a model that %s is refused', async (cause, bytes) => {
  writeFileSync(join(folder, 'bases.bin'), bytes);
  await expect(loadWeights(folder)).rejects.toThrow(cause);
});

test('a missing model is refused with what to do', async () => {
  await expect(loadWeights(join(folder, 'nothing'))).rejects.toThrow(/is missing.*npm run train/);
});
