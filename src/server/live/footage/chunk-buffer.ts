import type { Moment } from '../../../game/log-format.ts';
import type { Chunk } from '../../../video/chunk.ts';

/** Over two minutes from a browser, or one from a 720p60 MJPEG camera. A longer play's clip loses its start. */
export const MAX_CLIP_BYTES = 384 * 2 ** 20;

export const isKey = ({ key, codec }: Chunk): boolean => key || codec === 'jpeg';

/** Chunks that can be decoded from the first, which shows the moment `first`. */
export interface Cut {
  readonly first: Moment;
  readonly chunks: readonly Chunk[];
}

/**
 * From the last key chunk at or before `from`, or else the first there is, up to `to`. Frames are numbered by counting
 * from `known`, as a call numbers them. Without it they start at 0.
 */
export function cut(all: readonly Chunk[], from: number, to: number, known?: Moment): Cut | undefined {
  const early = all.filter(({ time }) => time <= to);
  const chunks = early.slice(early.findLastIndex(({ codec }) => codec !== early.at(-1)?.codec) + 1);
  const offset = known ? known.frame - chunks.findLastIndex(({ time }) => time <= known.time) : 0;
  const keys = chunks.flatMap((chunk, place) => (isKey(chunk) && place + offset >= 0 ? [place] : []));
  const start = keys.findLast((place) => chunks[place]!.time <= from) ?? keys[0];
  if (start === undefined) return undefined;
  return { first: { frame: known ? start + offset : 0, time: chunks[start]!.time }, chunks: chunks.slice(start) };
}

/** The camera's latest chunks, oldest first. */
export class ChunkBuffer {
  readonly #chunks: Chunk[] = [];
  #bytes = 0;

  get chunks(): readonly Chunk[] {
    return this.#chunks;
  }

  add(chunk: Chunk): void {
    this.#chunks.push(chunk);
    this.#bytes += chunk.data.length;
    while (this.#bytes > MAX_CLIP_BYTES) this.#dropFirst();
  }

  forgetBefore(time: number): void {
    while (this.#chunks[0] && this.#chunks[0].time < time) this.#dropFirst();
  }

  #dropFirst(): void {
    this.#bytes -= this.#chunks.shift()!.data.length;
  }
}
