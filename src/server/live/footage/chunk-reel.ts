import { setImmediate as turn } from 'node:timers/promises';
import { maxBy } from '../../../maths/statistics.ts';
import { Refusal } from '../../../refusal.ts';
import type { Chunk } from '../../../video/chunk.ts';
import { ChunkDecoder } from '../../../video/ffmpeg/chunk-decoder.ts';
import type { Frame } from '../../../video/frame.ts';
import { isKey } from './chunk-buffer.ts';

/** About 90 frames of 720p, so that stepping back seldom decodes from a key frame again. */
const CACHE_BYTES = 128 * 2 ** 20;
/** H.264 lets a stream ask the decoder to hold back this many frames. */
const MAX_HELD = 16;

/** Live chunks whose frames can be had by number, with no file written. The first is a key chunk. */
export class ChunkReel {
  readonly #chunks: readonly Chunk[];
  readonly #cache = new Map<number, Frame>();
  #playhead: { readonly decoder: ChunkDecoder; next: number } | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(chunks: readonly Chunk[]) {
    this.#chunks = chunks;
  }

  /** The last frame at or before a time, or else the first. */
  indexAt(time: number): number {
    return Math.max(
      0,
      this.#chunks.findLastIndex((chunk) => chunk.time <= time),
    );
  }

  /** Calls may overlap. */
  frame(index: number): Promise<Frame> {
    const frame = this.#turn.then(() => this.#cache.get(index) ?? this.#decode(index));
    this.#turn = frame.catch(() => {});
    return frame;
  }

  /** Frees the decoder and the cache. The reel can still be used. */
  async rest(): Promise<void> {
    this.#turn = this.#turn.then(() => {
      this.#playhead?.decoder.close();
      this.#playhead = undefined;
      this.#cache.clear();
    });
    await this.#turn;
  }

  async #decode(index: number): Promise<Frame> {
    const chunks = this.#chunks;
    const wanted = chunks[index];
    if (!wanted) throw new Refusal(`There is no frame ${index}. The frames are 0 to ${chunks.length - 1}.`);
    const key = chunks.findLastIndex((chunk, place) => place <= index && isKey(chunk));
    if (!this.#playhead || this.#playhead.next < key || this.#playhead.next > index) {
      this.#playhead?.decoder.close();
      this.#playhead = { decoder: new ChunkDecoder(), next: key };
    }
    const playhead = this.#playhead;
    while (!this.#cache.has(index) && playhead.next < Math.min(chunks.length, index + 1 + MAX_HELD)) {
      for (const frame of playhead.decoder.decode(chunks[playhead.next++]!)) this.#keep(frame, index);
      // The camera's chunks and the players' buttons come in on this thread.
      await turn();
    }
    const found = this.#cache.get(index);
    if (found) return found;
    const nearest = maxBy(this.#cache.values(), (frame) => -Math.abs(frame.index - index));
    if (!nearest) throw new Refusal('The camera’s frames from then cannot be decoded.');
    return { ...nearest, index, time: wanted.time, fileTime: wanted.time, afterLoss: true };
  }

  #keep(frame: Frame, wanted: number): void {
    const index = this.indexAt(frame.time);
    this.#cache.set(index, { ...frame, index });
    if (this.#cache.size > Math.max(2, CACHE_BYTES / (1.5 * frame.y.length)))
      this.#cache.delete(maxBy(this.#cache.keys(), (kept) => Math.abs(kept - wanted))!);
  }
}
