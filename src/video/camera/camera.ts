import { setTimeout as pause } from 'node:timers/promises';
import type { Chunk } from '../chunk.ts';
import { now } from './messages.ts';
import { runReader, STARTING_MS } from './reader.ts';
import { checkSource, isStream, publicName } from './source.ts';
import { Watchdog } from './watchdog.ts';

export type CameraStatus =
  | { readonly state: 'connecting' }
  /** `got` names the camera and the mode that it opened in. */
  | { readonly state: 'live'; readonly got: string }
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

/** Without leave from the system, a device only fails to open or stays silent. */
const PERMISSION: Partial<Record<NodeJS.Platform, string>> = {
  darwin: ', and that Privacy & Security in System Settings lets your terminal use the camera',
  win32: ', and that the privacy settings let desktop apps use the camera',
};

/**
 * A camera's frames as chunks, timed from this call, until `signal` aborts. It reconnects for as long as it takes,
 * and marks the first chunk after a stall or a drop. A source that could never work is refused at once.
 */
export function openCamera(source: string, options: CameraOptions): AsyncGenerator<Chunk, void> {
  checkSource(source);
  return watch(source, options);
}

async function* watch(source: string, options: CameraOptions): AsyncGenerator<Chunk, void> {
  const { signal, onStatus = () => {} } = options;
  const { stalledMs, lostMs, retryMs } = { ...PATIENCE, ...options.patience };
  const name = publicName(source);
  const start = now();
  let state: CameraStatus['state'] | undefined;
  let last = -Infinity;
  const become = (status: CameraStatus) => {
    if (status.state !== state) onStatus(status);
    state = status.state;
  };

  /** Returns why the connection ended, and whether any other way to open the camera is left. */
  async function* follow(attempt: number): AsyncGenerator<Chunk, { cause: string; isLastAttempt: boolean }> {
    const hangUp = new AbortController();
    const abort = () => hangUp.abort();
    let silence = new Watchdog(STARTING_MS, abort);
    const stall = new Watchdog(stalledMs, () => {
      if (state === 'live') become({ state: 'stalled', cause: `The camera at ${name} has stopped sending frames.` });
    });
    let isLastAttempt = true;
    let got = name;
    signal.addEventListener('abort', abort);
    try {
      for await (const news of runReader({ kind: 'read', source, attempt }, hangUp.signal)) {
        if (news.kind === 'failed') return { cause: news.cause, isLastAttempt };
        if (news.kind === 'opening') {
          ({ isLastAttempt } = news);
          silence.stop();
          silence = new Watchdog(lostMs, abort);
        }
        if (news.kind === 'opened') ({ got } = news);
        if (news.kind !== 'chunk') continue;
        const afterLoss = news.chunk.afterLoss || state === 'stalled' || (state === 'lost' && last > -Infinity);
        become({ state: 'live', got });
        last = Math.max(last, news.chunk.time - start);
        yield { ...news.chunk, time: last, afterLoss };
        stall.feed();
        silence.feed();
      }
      return { cause: 'the stream ended', isLastAttempt };
    } catch (error) {
      return { cause: hangUp.signal.aborted ? 'it sends no frames' : (error as Error).message, isLastAttempt };
    } finally {
      signal.removeEventListener('abort', abort);
      stall.stop();
      silence.stop();
    }
  }

  const advice = `Check it${(!isStream(source) && PERMISSION[process.platform]) || ''}; refn keeps trying.`;
  become({ state: 'connecting' });
  for (let attempt = 0; !signal.aborted; ) {
    const { cause, isLastAttempt } = yield* follow(attempt++);
    if (signal.aborted) return;
    // If it worked in this mode, a lesser one is not the cure.
    if (!isLastAttempt && state !== 'live' && state !== 'stalled') continue;
    become({ state: 'lost', cause: `No picture from the camera at ${name}: ${cause}. ${advice}` });
    await pause(retryMs, undefined, { signal }).catch(() => {});
    attempt = 0;
  }
}
