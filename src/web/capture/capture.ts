import type { CameraChoice } from './choice.ts';
import { handBack, holdFocus, setExposure } from './controls.ts';
import { DENIED, openDevice, UNPLUGGED } from './device.ts';
import { sendFrames } from './send-frames.ts';
import { Uplink } from './uplink.ts';

/** A camera that is being aimed keeps focusing. A phone is mounted before it starts, and uses its rear camera. */
export type Role = 'aiming' | 'game' | 'phone';

export interface CaptureState {
  readonly stream?: MediaStream;
  /** Why the referee cannot trust the picture just now, for the players. */
  readonly trouble: string | null;
  /** What the camera says it has locked; `null` if it is automatic. */
  readonly exposureMs?: number | null;
}

interface Health {
  device: string | null;
  link: string | null;
  /** No frame has come for a while. */
  isStalled: boolean;
}

const RETRY_MS = 1500;
const STALL_MS = 700;
const FOCUSING_MS = 3000;
const HIDDEN = 'The page with the camera is hidden, and the browser is holding its frames back. Bring it to the front.';
const LOCKED = 'The phone’s screen is locked, or shows another app. Bring refn back, and it will carry on.';
const TURNED = 'The phone has been turned. Turn it back, or press Start again on it and set up the table again.';
const PAUSED = 'The system has paused the camera. Check its privacy switch or cover.';

/** Sends a camera's frames to the server until it is stopped, reopening whatever fails. */
export class Capture {
  readonly #choice: CameraChoice;
  readonly #role: Role;
  readonly #onChange: (state: CaptureState) => void;
  readonly #stopped = new AbortController();
  readonly #uplink = new Uplink((link) => this.#note({ link }));
  /** A field looks much the same upside down, so the referee might not notice that its ends had changed places. */
  readonly #mountedAs = screen.orientation?.type;
  #health: Health = { device: null, link: null, isStalled: false };
  #open: Omit<CaptureState, 'trouble'> = {};
  /** Settles once the camera has been handed back. */
  readonly done: Promise<void>;

  /** It waits for `after`, an earlier capture's `done`, since a camera has one mode and one exposure at a time. */
  constructor(choice: CameraChoice, role: Role, onChange: (state: CaptureState) => void, after?: Promise<void>) {
    this.#choice = choice;
    this.#role = role;
    this.#onChange = onChange;
    const { signal } = this.#stopped;
    document.addEventListener('visibilitychange', () => this.#note({}), { signal });
    screen.orientation?.addEventListener('change', () => this.#note({}), { signal });
    this.#note({});
    this.done = Promise.resolve(after).then(() => this.#run());
  }

  stop(): void {
    this.#stopped.abort();
    this.#uplink.close();
  }

  /** Windows calls a covered window hidden though its frames still come. A hidden phone is about to be frozen. */
  get #cause(): string | null {
    const { device, isStalled } = this.#health;
    if (this.#role !== 'phone') return device ?? (document.hidden && isStalled ? HIDDEN : null);
    if (document.hidden) return LOCKED;
    return screen.orientation?.type === this.#mountedAs ? device : TURNED;
  }

  #note(change: Partial<Health>): void {
    if (this.#stopped.signal.aborted) return;
    this.#health = { ...this.#health, ...change };
    const cause = this.#cause;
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
    const stream = await openDevice(this.#choice, this.#role === 'phone');
    const track = stream.getVideoTracks()[0]!;
    const leave = (): void => void handBack(track).then(() => track.stop());
    const focusing = this.#role === 'aiming' ? undefined : setTimeout(holdFocus, FOCUSING_MS, track);
    let stall: number | undefined;
    const onFrame = (): void => {
      clearTimeout(stall);
      stall = window.setTimeout(() => this.#note({ isStalled: true }), STALL_MS);
      if (this.#health.isStalled) this.#note({ isStalled: false });
    };
    addEventListener('pagehide', leave);
    try {
      this.#open = { stream, exposureMs: await setExposure(track, this.#choice.exposureMs) };
      track.onmute = track.onunmute = () => this.#note({ device: track.muted ? PAUSED : null });
      const onStart = (): void => this.#note({ device: null });
      await sendFrames(track, this.#uplink, { signal: this.#stopped.signal, onStart, onFrame });
      return UNPLUGGED;
    } finally {
      removeEventListener('pagehide', leave);
      for (const timer of [focusing, stall]) clearTimeout(timer);
      await handBack(track);
      track.stop();
    }
  }
}

/** Asking again is silent once the answer is settled. While it is not, each try would put up the question again. */
async function wouldPrompt(): Promise<boolean> {
  const status = await navigator.permissions?.query({ name: 'camera' }).catch(() => undefined);
  return status?.state === 'prompt';
}
