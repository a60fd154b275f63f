import { onTestFinished, vi } from 'vitest';
import { openCamera } from '../../../src/video/camera/camera.ts';

export const until = (check) => vi.waitUntil(check, { timeout: 120_000 });

/** Reads a camera until the test ends, keeping its chunks and its changes of state. */
export function watch(source, patience) {
  const stop = new AbortController();
  const seen = { chunks: [], statuses: [] };
  const done = (async () => {
    const onStatus = (status) => seen.statuses.push({ ...status, chunksBefore: seen.chunks.length });
    for await (const chunk of openCamera(source, { signal: stop.signal, onStatus, patience })) seen.chunks.push(chunk);
  })();
  const close = () => {
    stop.abort();
    return done;
  };
  onTestFinished(close);
  const reach = async (state) => {
    await until(() => seen.statuses.at(-1)?.state === state);
    return seen.statuses.at(-1);
  };
  return { ...seen, reach, close };
}
