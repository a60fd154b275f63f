import type { Chunk } from '../../video/chunk.ts';

/** A late call is still the right one, and the pause after a play makes up this much. Beyond it, refn is lost. */
export const MAX_BACKLOG_SECONDS = 30;
export const MAX_BACKLOG_BYTES = 256 * 2 ** 20;

/** Chunks that have arrived and are not yet studied. They are small, so a slow machine falls behind before it drops any. */
export class Backlog {
  #chunks: Chunk[] = [];
  #bytes = 0;
  #hasDropped = false;

  get seconds(): number {
    return (this.#chunks.at(-1)?.time ?? 0) - (this.#chunks[0]?.time ?? 0);
  }

  /** Returns false if that took it past a bound, and everything waiting was dropped. */
  add(chunk: Chunk): boolean {
    this.#chunks.push(chunk);
    this.#bytes += chunk.data.length;
    if (this.seconds <= MAX_BACKLOG_SECONDS && this.#bytes <= MAX_BACKLOG_BYTES) return true;
    // One long gap spoils fewer plays than many short ones.
    this.#chunks = [chunk];
    this.#bytes = chunk.data.length;
    this.#hasDropped = true;
    return false;
  }

  take(): { chunk: Chunk; afterDrop: boolean } | undefined {
    const chunk = this.#chunks.shift();
    if (!chunk) return undefined;
    const afterDrop = this.#hasDropped;
    this.#bytes -= chunk.data.length;
    this.#hasDropped = false;
    return { chunk, afterDrop };
  }
}
