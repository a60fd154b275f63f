import { Refusal } from '../../refusal.ts';
import type { Frame, Picture } from '../frame.ts';
import type { Chapter } from './chapters.ts';
import { isCutOff } from './cut-off.ts';
import { type FrameIndex, indexFrames } from './frame-index.ts';
import { mediaKind } from './media-kind.ts';
import type { VideoOptions } from './open-video.ts';
import { isLoss, paceOf } from './pace.ts';
import { Playhead } from './playhead.ts';
import { VideoTrack } from './track.ts';
import { Warnings } from './warnings.ts';

/** About 40 frames of 1080p, or 90 of 720p: stepping back decodes from a key frame only once in that many steps. */
const CACHE_BYTES = 128 * 2 ** 20;

/** Copying frames out takes time too, so a jump keeps only enough for a few steps back. */
const KEPT_AFTER_JUMP = 16;

type Source = { readonly index: FrameIndex; readonly pace: number } | { readonly photo: Picture };

/** One file of a `Recording`, with its frames numbered from 0. */
export class IndexedFile {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Each frame's file time. */
  readonly times: Float64Array;
  /** Real seconds for each second of file time. */
  readonly pace: number;
  readonly #path: string;
  readonly #source: Source;
  readonly #cache = new Map<number, Frame>();
  #playhead: Playhead | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  private constructor(path: string, name: string, source: Source) {
    this.#path = path;
    this.name = name;
    this.#source = source;
    ({ width: this.width, height: this.height } = 'photo' in source ? source.photo : source.index);
    this.times = 'photo' in source ? Float64Array.of(0) : source.index.times;
    this.pace = 'photo' in source ? 1 : source.pace;
  }

  static async open({ path, name }: Chapter, captureFps: number | undefined, known?: FrameIndex): Promise<IndexedFile> {
    if ((await mediaKind(path, name)) === 'photo') {
      const { readPhoto } = await import('../pictures/photo.ts');
      return new IndexedFile(path, name, { photo: await readPhoto(path, name) });
    }
    const track = await VideoTrack.open(path, name);
    const pace = await paceOf(track, captureFps).finally(() => track.close());
    return new IndexedFile(path, name, { index: known ?? (await indexFrames(path, name)), pace });
  }

  /** A photo has none. */
  get index(): FrameIndex | undefined {
    return 'index' in this.#source ? this.#source.index : undefined;
  }

  frame(index: number): Promise<Frame> {
    const cached = this.#cache.get(index);
    if (cached) return Promise.resolve(cached);
    const frame = this.#turn.then(() => this.#cache.get(index) ?? this.#fetch(index));
    this.#turn = frame.catch(() => {});
    return frame;
  }

  async *frames(first: number, last: number, { lends, onWarning }: VideoOptions): AsyncGenerator<Frame, void> {
    if ('photo' in this.#source) return yield this.#frameAt(0, false, this.#source.photo);
    const playhead = await Playhead.open(this.#path, this.name, this.#source.index, lends);
    const warnings = new Warnings(this.name, onWarning);
    try {
      for (let index = first; index <= last; index++)
        yield await this.#decode(playhead, index, index, (frame, damaged) => warnings.check(frame, damaged));
      if (onWarning && last === this.times.length - 1 && (this.#source.index.brokeOff || (await isCutOff(this.#path))))
        warnings.cutOff();
    } finally {
      await playhead.close();
    }
  }

  async close(): Promise<void> {
    this.#turn = this.#turn.then(async () => {
      await this.#playhead?.close();
      this.#playhead = undefined;
      this.#cache.clear();
    });
    await this.#turn;
  }

  async #fetch(index: number): Promise<Frame> {
    if ('photo' in this.#source) return this.#frameAt(0, false, this.#source.photo);
    this.#playhead ??= await Playhead.open(this.#path, this.name, this.#source.index);
    const room = Math.max(2, Math.floor(CACHE_BYTES / (1.5 * this.width * this.height)));
    const isGoingBack = [...this.#cache.keys()].some((kept) => kept > index && kept <= index + KEPT_AFTER_JUMP);
    const keep = isGoingBack ? room : Math.min(room, KEPT_AFTER_JUMP);
    return this.#decode(this.#playhead, index, index - keep + 1, (frame) => {
      this.#cache.set(frame.index, frame);
      if (this.#cache.size <= room) return;
      const away = (kept: number) => (kept > index ? kept - index + room : index - kept);
      this.#cache.delete([...this.#cache.keys()].reduce((a, b) => (away(b) > away(a) ? b : a)));
    });
  }

  async #decode(
    playhead: Playhead,
    index: number,
    keepFrom: number,
    keep: (frame: Frame, damaged: boolean) => void,
  ): Promise<Frame> {
    let last: Frame | undefined;
    const reached = await playhead.moveTo(index, (passed, damaged, picture) => {
      if (passed < keepFrom) return;
      last = this.#frameAt(passed, damaged, picture());
      keep(last, damaged);
    });
    if (!reached) throw new Refusal(`Frame ${index} of ${this.name} can no longer be read. Open the file again.`);
    return last!;
  }

  #frameAt(index: number, damaged: boolean, picture: Picture): Frame {
    const real = (at: number) => this.times[Math.max(0, at)]! * this.pace;
    const frame = { ...picture, index, fileTime: this.times[index]!, time: real(index) };
    const lost = isLoss(real(index) - real(index - 1), real(index - 1) - real(index - 2));
    return damaged || lost ? { ...frame, afterLoss: true } : frame;
  }
}
