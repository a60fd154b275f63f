import type { CameraChoice } from './choice.ts';
import { DENIED, openDevice, setExposure, UNPLUGGED } from './device.ts';
import { configFor, Encoder } from './encoder.ts';
import { readFrames } from './frames.ts';
import { Uplink } from './uplink.ts';

export interface CaptureState {
  readonly stream?: MediaStream;
  /** Why the referee cannot trust the picture just now, for the players. */
  readonly trouble: string | null;
  /** What the camera says it has locked; `null` if it is automatic. */
  readonly exposureMs?: number | null;
}

const RETRY_MS = 1500;
const HIDDEN = 'The page with the camera is hidden, and the browser may hold its frames back. Bring it to the front.';
const PAUSED = 'The system has paused the camera. Check its privacy switch or cover.';

/** Sends a camera's frames to the server until it is stopped, reopening whatever fails. */
export class Capture {
  readonly #choice: CameraChoice;
  readonly #onChange: (state: CaptureState) => void;
  readonly #stopped = new AbortController();
  readonly #uplink = new Uplink((link) => this.#note({ link }));
  #health = { device: null as string | null, link: null as string | null };
  #open: Omit<CaptureState, 'trouble'> = {};
  #wakeLock: Promise<WakeLockSentinel | undefined> | undefined;
  /** Settles once the camera has been handed back. */
  readonly done: Promise<void>;

  /** It waits for `after`, an earlier capture's `done`, since a camera has one mode and one exposure at a time. */
  constructor(choice: CameraChoice, onChange: (state: CaptureState) => void, after?: Promise<void>) {
    this.#choice = choice;
    this.#onChange = onChange;
    document.addEventListener('visibilitychange', () => this.#onVisibility(), { signal: this.#stopped.signal });
    this.#onVisibility();
    this.done = Promise.resolve(after).then(() => this.#run());
  }

  stop(): void {
    this.#stopped.abort();
    this.#uplink.close();
    this.#wakeLock?.then((lock) => lock?.release());
  }

  /** Players' hands are on the board, not the keys, and a screen that sleeps hides the page. */
  #onVisibility(): void {
    if (!document.hidden) this.#wakeLock = navigator.wakeLock?.request('screen').catch(() => undefined);
    this.#note({});
  }

  #note(change: Partial<{ device: string | null; link: string | null }>): void {
    if (this.#stopped.signal.aborted) return;
    this.#health = { ...this.#health, ...change };
    const cause = this.#health.device ?? (document.hidden ? HIDDEN : null);
    this.#uplink.tell({ kind: 'trouble', cause });
    this.#onChange({ ...this.#open, trouble: cause ?? this.#health.link });
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopped;
    while (!signal.aborted) {
      const cause = await this.#stream().catch((error: Error) => error.message);
      this.#open = {};
      this.#note({ device: cause });
      do if (!signal.aborted) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      while (cause === DENIED && !signal.aborted && (await wouldPrompt()));
    }
  }

  /** Returns why the frames stopped. */
  async #stream(): Promise<string> {
    const stream = await openDevice(this.#choice);
    const track = stream.getVideoTracks()[0]!;
    try {
      this.#open = { stream, exposureMs: await setExposure(track, this.#choice.exposureMs) };
      track.onmute = track.onunmute = () => this.#note({ device: track.muted ? PAUSED : null });
      return await this.#encode(track);
    } finally {
      // A webcam keeps its exposure after it is closed, and would be dark in the next video call.
      await setExposure(track, null);
      track.stop();
    }
  }

  async #encode(track: MediaStreamTrack): Promise<string> {
    const { width = 0, height = 0, frameRate = 30 } = track.getSettings();
    const config = await configFor({ width, height, fps: frameRate });
    const { signal } = this.#stopped;
    if (signal.aborted) return '';
    let end: (cause: string) => void = () => {};
    const ended = new Promise<string>((resolve) => {
      end = resolve;
    });
    const fail = (error: Error): void => end(`The browser stopped encoding the picture: ${error.message}`);
    const encoder: Encoder = new Encoder(config, (chunk) => this.#uplink.send(chunk) || encoder.restart(), fail);
    track.onended = () => end(UNPLUGGED);
    signal.onabort = () => end('');
    this.#uplink.tell({ kind: 'config', codec: config.codec, width, height });
    this.#note({ device: null });
    readFrames(track, (frame) => {
      // An encoder would stretch a frame of another shape, as from a phone turned on its side.
      if (frame.displayWidth !== width || frame.displayHeight !== height) end('The camera’s picture changed size.');
      else if (this.#uplink.isReady) encoder.encode(frame);
      else encoder.restart();
      frame.close();
    }).catch(fail);
    return ended.finally(() => encoder.close());
  }
}

/** Asking again is silent once the answer is settled. While it is not, each try would put up the question again. */
async function wouldPrompt(): Promise<boolean> {
  const status = await navigator.permissions?.query({ name: 'camera' }).catch(() => undefined);
  return status?.state === 'prompt';
}
