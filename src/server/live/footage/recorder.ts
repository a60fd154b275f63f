import { Refusal } from '../../../refusal.ts';
import { Watchdog } from '../../../video/camera/watchdog.ts';
import type { Chunk } from '../../../video/chunk.ts';
import type { Frame } from '../../../video/frame.ts';
import { type Feed, SILENCE_MS } from '../../camera/feed.ts';
import { ChunkBuffer } from './chunk-buffer.ts';
import { type Burst, Movement } from './movement.ts';
import { Sampler } from './sampler.ts';

/** Enough for an instant replay, and for the line-up of a play that the referee reaches half a minute late. */
const KEPT_SECONDS = 50;
const UNDECODABLE = 'The camera is sending frames that cannot be decoded. Restart it, or choose another format.';

export interface RecorderListener {
  /** Whether there is a picture, or its trouble, may have changed. */
  onChange?(): void;
  /** A picture or two a second. */
  onSample?(frame: Frame): void;
  /** A time from which it still needs the chunks, however old they are. */
  readonly needsFrom?: number;
}

/** Keeps the camera's last minute or so, straight from the feed, for as long as anyone listens. */
export class Recorder {
  readonly #feed: Feed;
  readonly #listeners = new Set<RecorderListener>();
  readonly #buffer = new ChunkBuffer();
  #movement = new Movement();
  #stop: (() => void) | undefined;
  #isArriving = false;
  #arrivedMs = 0;
  #fault: string | null = null;
  #size: { width: number; height: number } | undefined;

  constructor(feed: Feed) {
    this.#feed = feed;
  }

  get chunks(): readonly Chunk[] {
    return this.#buffer.chunks;
  }

  get bursts(): Burst[] {
    return this.#movement.bursts;
  }

  /** That of the last picture, if there has been one. */
  get size(): { width: number; height: number } | undefined {
    return this.#size;
  }

  /** How long ago the last chunk came. */
  get silentMs(): number {
    return performance.now() - this.#arrivedMs;
  }

  get hasPicture(): boolean {
    return this.#isArriving && this.#fault === null;
  }

  /** Something is sending frames, whatever they are worth. */
  get isSupplied(): boolean {
    return this.#feed.fps > 0;
  }

  /** Why the picture cannot be trusted, for the players. */
  get trouble(): string | null {
    return (this.#isArriving && this.#fault) || this.#feed.trouble;
  }

  /** Returns the function that stops listening. */
  listen(listener: RecorderListener): () => void {
    this.#listeners.add(listener);
    this.#stop ??= this.#record();
    return () => {
      if (!this.#listeners.delete(listener) || this.#listeners.size > 0) return;
      this.#stop?.();
      this.#stop = undefined;
    };
  }

  #record(): () => void {
    const sampler = new Sampler();
    const silence = new Watchdog(SILENCE_MS, () => this.#note(false, this.#fault));
    const unsubscribe = this.#feed.subscribe({
      onChunk: (chunk) => {
        silence.feed();
        this.#arrivedMs = performance.now();
        this.#keep(chunk);
        this.#note(true, this.#sample(sampler, chunk));
      },
      onTrouble: () => this.#tell(),
    });
    return () => {
      unsubscribe();
      silence.stop();
      sampler.close();
      this.#buffer.forgetBefore(Infinity);
      this.#movement = new Movement();
      [this.#isArriving, this.#fault, this.#size] = [false, null, undefined];
    };
  }

  #keep(chunk: Chunk): void {
    const needed = [...this.#listeners].map(({ needsFrom = Infinity }) => needsFrom);
    this.#buffer.add(chunk);
    this.#buffer.forgetBefore(Math.min(chunk.time - KEPT_SECONDS, ...needed));
    this.#movement.forgetBefore(chunk.time - KEPT_SECONDS);
  }

  /** Returns why the chunks give no picture, if they do not. */
  #sample(sampler: Sampler, chunk: Chunk): string | null {
    try {
      const frame = sampler.see(chunk);
      if (!frame) return sampler.isUndecodable ? (this.#fault ?? UNDECODABLE) : this.#fault;
      this.#size = { width: frame.width, height: frame.height };
      this.#movement.see(frame);
      for (const listener of this.#listeners) listener.onSample?.(frame);
      return null;
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  #note(isArriving: boolean, fault: string | null): void {
    if (isArriving === this.#isArriving && fault === this.#fault) return;
    [this.#isArriving, this.#fault] = [isArriving, fault];
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener.onChange?.();
  }
}
