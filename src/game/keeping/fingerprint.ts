// A recording is known by its content, so that another video at its path is never shown as the evidence for its calls.
import { createHash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/** Reading a whole recording takes minutes. Its length and a few samples of it take well under a millisecond. */
const SAMPLES = 8;
const SAMPLE_BYTES = 4096;

/** `undefined` if the file cannot be read. */
export function fingerprintOf(path: string): string | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const { size } = fstatSync(file);
    const hash = createHash('sha256').update(`${size}`);
    const sample = Buffer.alloc(Math.min(SAMPLE_BYTES, size));
    for (let place = 0; place < SAMPLES; place++) {
      readSync(file, sample, 0, sample.length, Math.floor(((size - sample.length) * place) / (SAMPLES - 1)));
      hash.update(sample);
    }
    return hash.digest('hex').slice(0, 16);
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
