import { Refusal } from '../../refusal.ts';
import type { Frame } from '../frame.ts';
import { chaptersOf, checkAlike, type Join, joinAfter, placed, START } from './chapters.ts';
import type { FrameIndex } from './frame-index.ts';
import { IndexedFile } from './indexed-file.ts';
import type { VideoOptions } from './open-video.ts';

interface RecordingOptions extends VideoOptions {
  /** Those of the same files, opened before. */
  readonly indexes?: Recording['indexes'] | undefined;
}

interface Part {
  readonly file: IndexedFile;
  readonly join: Join;
}

/** A video whose frames can be had by number. Each is the frame that `openVideo` gives under that number. */
export class Recording {
  readonly width: number;
  readonly height: number;
  /** Each frame's file time. */
  readonly times: Float64Array;
  /** Real seconds for each second of file time. */
  readonly pace: number;
  readonly indexes: readonly (FrameIndex | undefined)[];
  readonly #options: VideoOptions;
  readonly #parts: Part[] = [];
  #inUse: IndexedFile | undefined;

  private constructor(files: readonly IndexedFile[], options: VideoOptions) {
    this.#options = options;
    this.indexes = files.map(({ index }) => index);
    ({ width: this.width, height: this.height, pace: this.pace } = files[0]!);
    this.times = new Float64Array(files.reduce((frames, { times }) => frames + times.length, 0));
    let join = START;
    for (const file of files) {
      const { times } = file;
      this.#parts.push({ file, join });
      for (const [at, time] of times.entries()) this.times[join.index + at] = join.fileTime + time;
      join = joinAfter(join, times.length, times.at(-1)!, times.at(-2));
    }
  }

  /** The options to lend, warn and tell of progress bear on `frames`. */
  static async open(path: string, options: RecordingOptions = {}): Promise<Recording> {
    const files: IndexedFile[] = [];
    for (const [at, chapter] of chaptersOf(path, options).entries())
      files.push(await IndexedFile.open(chapter, options.captureFps, options.indexes?.[at]));
    checkAlike(files);
    return new Recording(files, options);
  }

  /** One frame. Those just before it are kept, so that stepping either way is quick. Calls may overlap. */
  async frame(index: number): Promise<Frame> {
    this.#check(index);
    const { file, join } = this.#parts.findLast((part) => part.join.index <= index)!;
    const left = this.#inUse === file ? undefined : this.#inUse;
    this.#inUse = file;
    const [frame] = await Promise.all([file.frame(index - join.index), left?.close()]);
    return placed(frame, join, this.pace);
  }

  /** Streams frames `first` to `last` on a decoder of their own, and keeps none. */
  async *frames(first = 0, last = this.times.length - 1): AsyncGenerator<Frame, void> {
    this.#check(first);
    this.#check(last);
    for (const { file, join } of this.#parts) {
      const [from, to] = [Math.max(0, first - join.index), Math.min(file.times.length - 1, last - join.index)];
      if (from > to) continue;
      for await (const frame of file.frames(from, to, this.#options)) {
        this.#options.onProgress?.((join.index + frame.index - first) / this.times.length);
        yield placed(frame, join, this.pace);
      }
    }
  }

  /** The frame nearest a file time. */
  indexAt(fileTime: number): number {
    let [low, high] = [0, this.times.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.times[middle]! + this.times[middle + 1]!) / 2 < fileTime) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Frees the decoder and the cache. Asking for another frame takes them up again. */
  async close(): Promise<void> {
    await Promise.all(this.#parts.map(({ file }) => file.close()));
  }

  #check(index: number): void {
    if (Number.isInteger(index) && index >= 0 && index < this.times.length) return;
    const { name } = this.#parts[0]!.file;
    throw new Refusal(`${name} has no frame ${index}. Its frames are 0 to ${this.times.length - 1}.`);
  }
}
