import { Refusal } from '../../refusal.ts';
import { openCamera } from '../../video/camera/camera.ts';
import { Watchdog } from '../../video/camera/watchdog.ts';
import type { Chunk } from '../../video/chunk.ts';
import { explain } from '../failure.ts';
import { FrameRate } from './frame-rate.ts';
import { LinkGauge, type LinkQuality } from './link-gauge.ts';

export interface FeedListener {
  onChunk(chunk: Chunk): void;
  /** Told at once, and of each change: why the picture cannot be trusted, or `null`. */
  onTrouble?(cause: string | null): void;
}

/** Whoever supplies the pictures. Its times need only be steady among themselves. */
export interface Supply {
  readonly link: LinkGauge;
  push(chunk: Chunk): void;
  report(cause: string | null): void;
}

/** A camera that has stopped is known within a second. */
export const SILENCE_MS = 900;
const SILENT = 'No picture is coming from the camera. Check that it is on and connected.';

/** The live camera as one stream of chunks, whether it is `--camera` or a page's, with every loss marked. */
export class Feed {
  readonly #source: string | undefined;
  readonly #onOpen: (got: string) => void;
  readonly #listeners = new Set<FeedListener>();
  readonly #silence = new Watchdog(SILENCE_MS, () => this.#note({ isSilent: true }));
  #reading: AbortController | undefined;
  /** Settles once the camera has been let go. Opened any sooner, it is busy and a lesser mode is taken. */
  #letGo: Promise<void> = Promise.resolve();
  #supply: Supply | undefined;
  #rate = new FrameRate();
  #health = { reported: null as string | null, isSilent: true, slow: null as string | null };
  #last = { time: 0, arrivedMs: performance.now() };

  /** With a `source`, the feed reads it for as long as anyone listens. `onOpen` is told what each opening got. */
  constructor(source?: string, onOpen: (got: string) => void = () => {}) {
    this.#source = source;
    this.#onOpen = onOpen;
  }

  get trouble(): string | null {
    const { reported, isSilent, slow } = this.#health;
    return reported ?? (isSilent ? SILENT : slow);
  }

  get fps(): number {
    return this.#health.isSilent ? 0 : this.#rate.fps;
  }

  /** Nothing while no frames are coming. */
  get quality(): LinkQuality | undefined {
    return this.#health.isSilent ? undefined : this.#supply?.link.quality;
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: FeedListener): () => void {
    this.#listeners.add(listener);
    if (this.#source !== undefined && !this.#reading) this.#letGo = this.#read(this.#source);
    listener.onTrouble?.(this.trouble);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#reading?.abort();
      this.#reading = undefined;
    };
  }

  /** Starts a new stream from a page. It takes over from `previous`, or from another that has gone silent. */
  claim(previous?: Supply): Supply {
    if (this.#source !== undefined)
      throw new Refusal(
        'refn was started with --camera, so it takes no pictures from a page. To use this camera, start it without.',
      );
    if (this.#supply && this.#supply !== previous && !this.#health.isSilent)
      throw new Refusal('Another page is already sending the camera’s picture. Close it to use this camera.');
    return this.#begin();
  }

  release(supply: Supply): void {
    if (this.#supply !== supply) return;
    this.#supply = undefined;
    this.#note({ reported: null, isSilent: true });
  }

  #begin(): Supply {
    let offset: number | undefined;
    const supply: Supply = {
      link: new LinkGauge(),
      push: (chunk) => {
        if (this.#supply !== supply) throw new Refusal('Another page has taken over the camera.');
        supply.link.add(chunk);
        // Time goes on rising through a new stream, or a clock that has jumped back.
        const isBreak = offset === undefined || chunk.time + offset < this.#last.time;
        if (isBreak) offset = this.#last.time + (performance.now() - this.#last.arrivedMs) / 1000 - chunk.time;
        this.#pass({ ...chunk, time: chunk.time + offset! }, isBreak);
      },
      report: (reported) => this.#supply === supply && this.#note({ reported }),
    };
    this.#supply = supply;
    this.#note({ reported: null });
    return supply;
  }

  #pass(chunk: Chunk, isBreak: boolean): void {
    if (isBreak) this.#rate = new FrameRate();
    const isLate = this.#rate.add(chunk.time);
    const slow = 'The camera’s frame rate has fallen. Add light, or close other programs.';
    this.#note({ isSilent: false, slow: this.#rate.hasFallen ? slow : null });
    this.#last = { time: chunk.time, arrivedMs: performance.now() };
    this.#silence.feed();
    const afterLoss = chunk.afterLoss || isBreak || isLate || this.#health.reported !== null;
    for (const listener of this.#listeners) listener.onChunk({ ...chunk, afterLoss });
  }

  #note(change: Partial<{ reported: string | null; isSilent: boolean; slow: string | null }>): void {
    const before = this.trouble;
    this.#health = { ...this.#health, ...change };
    if (this.trouble !== before) for (const listener of this.#listeners) listener.onTrouble?.(this.trouble);
  }

  async #read(source: string): Promise<void> {
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const supply = this.#begin();
    let opened: string | undefined;
    await this.#letGo;
    try {
      const camera = openCamera(source, {
        signal,
        onStatus: (status) => {
          supply.report('cause' in status ? status.cause : null);
          if (status.state !== 'live' || status.got === opened) return;
          opened = status.got;
          this.#onOpen(opened);
        },
      });
      for await (const chunk of camera) if (!signal.aborted) supply.push(chunk);
    } catch (error) {
      supply.report(explain(error).error);
    }
  }
}
