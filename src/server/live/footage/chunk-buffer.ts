import type { Moment } from '../../../game/log-format.ts';
import type { Chunk } from '../../../video/chunk.ts';

/** Over two minutes from a browser, or one from a 720p60 MJPEG camera. A longer play's clip loses its start. */
const MAX_BYTES = 384 * 2 ** 20;
/** A decoder holds back no more than this many frames. */
const UNSEEN_CHUNKS = 32;

export interface Cut {
  readonly first: Moment;
  readonly chunks: readonly Chunk[];
}

/** The chunks that the referee has lately been shown, from which clips are cut. */
export class ChunkBuffer {
  #takes: { readonly chunk: Chunk; frame?: number }[] = [];
  #bytes = 0;

  add(chunk: Chunk): void {
    this.#takes.push({ chunk });
    this.#bytes += chunk.data.length;
    while (this.#bytes > MAX_BYTES) this.#dropFirst();
  }

  /** Notes which frame a chunk became. Some become none, such as those before the first key chunk. */
  seen({ frame, time }: Moment): void {
    const take = this.#takes.slice(-UNSEEN_CHUNKS).find((each) => each.chunk.time === time && each.frame === undefined);
    if (take) take.frame = frame;
  }

  forgetBefore(time: number): void {
    while (this.#takes[0] && this.#takes[0].chunk.time < time) this.#dropFirst();
  }

  /** From the last key chunk at or before `from`, or else the first there is, up to `to`. */
  cut(from: number, to: number): Cut | undefined {
    const seen = this.#takes.filter(({ chunk, frame }) => frame !== undefined && chunk.time <= to);
    const takes = seen.slice(seen.findLastIndex(({ chunk }) => chunk.codec !== seen.at(-1)?.chunk.codec) + 1);
    const keys = takes.filter(({ chunk }) => chunk.key);
    const start = keys.findLast(({ chunk }) => chunk.time <= from) ?? keys[0];
    if (!start) return undefined;
    const chunks = takes.slice(takes.indexOf(start)).map(({ chunk }) => chunk);
    return { first: { frame: start.frame!, time: start.chunk.time }, chunks };
  }

  #dropFirst(): void {
    this.#bytes -= this.#takes.shift()!.chunk.data.length;
  }
}
