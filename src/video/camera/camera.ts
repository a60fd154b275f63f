import { setTimeout as pause } from 'node:timers/promises';
import type { Chunk } from '../chunk.ts';
import { link, now } from './link.ts';
import { type Attempt, attemptsFor, publicName } from './source.ts';

export type CameraStatus =
  | { readonly state: 'connecting' | 'live' }
  /** `cause` is one line for the players. */
  | { readonly state: 'stalled' | 'lost'; readonly cause: string };

export interface CameraOptions {
  readonly signal: AbortSignal;
  /** Told of each change. */
  readonly onStatus?: (status: CameraStatus) => void;
  readonly patience?: Partial<typeof PATIENCE>;
}

const PATIENCE = {
  /** Several frames at the lowest usable rate, and about as long as a throw is in the air. */
  stalledMs: 400,
  /** Wi-Fi recovers from shorter silences, and a camera can take this long to give its first frame. */
  lostMs: 5000,
  retryMs: 1000,
};

/**
 * A camera's frames as chunks, timed from this call, until `signal` aborts. It reconnects for as long as it takes,
 * and marks the first chunk after a stall or a drop. A source that could never work is refused at once.
 */
export function openCamera(source: string, options: CameraOptions): AsyncGenerator<Chunk, void> {
  return watch(attemptsFor(source), publicName(source), options);
}

async function* watch(attempts: Attempt[], name: string, options: CameraOptions): AsyncGenerator<Chunk, void> {
  const { signal, onStatus = () => {} } = options;
  const { stalledMs, lostMs, retryMs } = { ...PATIENCE, ...options.patience };
  const start = now();
  let state: CameraStatus['state'] | undefined;
  let last = -Infinity;
  const become = (status: CameraStatus) => {
    if (status.state !== state) onStatus(status);
    state = status.state;
  };

  /** Returns why the connection ended. */
  async function* follow(attempt: Attempt): AsyncGenerator<Chunk, string> {
    const hangUp = new AbortController();
    const abort = () => hangUp.abort();
    const silence = setTimeout(abort, lostMs);
    const stall = setTimeout(() => {
      if (state === 'live') become({ state: 'stalled', cause: `The camera at ${name} has stopped sending frames.` });
    }, stalledMs);
    signal.addEventListener('abort', abort);
    try {
      for await (const chunk of link(attempt, hangUp.signal)) {
        const afterLoss = chunk.afterLoss || state === 'stalled' || (state === 'lost' && last > -Infinity);
        become({ state: 'live' });
        last = Math.max(last, chunk.time - start);
        yield { ...chunk, time: last, afterLoss };
        stall.refresh();
        silence.refresh();
      }
      return 'the stream ended';
    } catch (error) {
      return hangUp.signal.aborted ? 'it sends no frames' : (error as Error).message;
    } finally {
      signal.removeEventListener('abort', abort);
      clearTimeout(stall);
      clearTimeout(silence);
    }
  }

  become({ state: 'connecting' });
  while (!signal.aborted) {
    let cause = '';
    for (const attempt of attempts) {
      cause = yield* follow(attempt);
      if (signal.aborted) return;
      // It worked in this mode, so a lesser one is not the cure.
      if (state === 'live' || state === 'stalled') break;
    }
    become({ state: 'lost', cause: `No picture from the camera at ${name}: ${cause}. Check it; refn keeps trying.` });
    await pause(retryMs, undefined, { signal }).catch(() => {});
  }
}
