import type { PlayVideo } from '../game/files.ts';
import type { Moment } from '../game/log-format.ts';
import { Refusal } from '../refusal.ts';
import { usualGap } from '../video/files/pace.ts';
import { Recording } from '../video/files/recording.ts';
import type { Frame } from '../video/frame.ts';

/** What a page needs to know of a reel. */
export interface ReelFacts {
  readonly first: number;
  readonly last: number;
  readonly width: number;
  readonly height: number;
  /** The usual rate in real time. */
  readonly fps: number;
}

const RATE_SAMPLE_FRAMES = 600;
const PHOTO_FPS = 30;

/** A game's recording or one play's clip, with its frames numbered and timed as the game's calls number them. */
export class Reel {
  readonly facts: ReelFacts;
  readonly #recording: Recording;
  readonly #start: Moment;
  readonly #signal?: AbortSignal;

  private constructor(recording: Recording, start: Moment, signal?: AbortSignal) {
    const { width, height, times, pace } = recording;
    const gap = usualGap([...times.subarray(0, RATE_SAMPLE_FRAMES)]);
    this.#recording = recording;
    this.#start = start;
    this.#signal = signal;
    const fps = gap ? 1 / (gap * pace) : PHOTO_FPS;
    this.facts = { first: start.frame, last: start.frame + times.length - 1, width, height, fps };
  }

  /** Once `signal` aborts, streaming throws, which ends any work on the frames. */
  static async open({ path, chapters, first, captureFps }: PlayVideo, signal?: AbortSignal): Promise<Reel> {
    return new Reel(await Recording.open(path, { chapters, captureFps, name: 'This video' }), first, signal);
  }

  async frame(index: number): Promise<Frame> {
    return this.#renumbered(await this.#recording.frame(this.#inFile(index)));
  }

  /** Those of frames `from` to `to` that the reel holds. */
  async *frames(from: number, to: number): AsyncGenerator<Frame> {
    const [first, last] = [Math.max(from, this.facts.first), Math.min(to, this.facts.last)];
    if (first > last) return;
    for await (const frame of this.#recording.frames(this.#inFile(first), this.#inFile(last))) {
      this.#signal?.throwIfAborted();
      yield this.#renumbered(frame);
    }
  }

  momentOf(frame: number): Moment {
    const { times, pace } = this.#recording;
    return { frame, time: this.#start.time + times[this.#inFile(frame)]! * pace };
  }

  /** The frame nearest a real time. */
  frameAt(time: number): number {
    return this.facts.first + this.#recording.indexAt((time - this.#start.time) / this.#recording.pace);
  }

  /** Frees the decoder and its cache. The reel can still be used. */
  rest(): Promise<void> {
    return this.#recording.close();
  }

  #inFile(frame: number): number {
    const { first, last } = this.facts;
    if (frame < first || frame > last)
      throw new Refusal(`There is no frame ${frame}. The frames are ${first} to ${last}.`);
    return frame - first;
  }

  #renumbered(frame: Frame): Frame {
    const { frame: first, time } = this.#start;
    return { ...frame, index: first + frame.index, fileTime: time + frame.fileTime, time: time + frame.time };
  }
}
