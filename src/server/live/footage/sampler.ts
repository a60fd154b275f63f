import type { Chunk } from '../../../video/chunk.ts';
import { ChunkDecoder } from '../../../video/ffmpeg/chunk-decoder.ts';
import type { Frame } from '../../../video/frame.ts';
import { isKey } from './chunk-buffer.ts';

/** A little under half a second, so that a camera with a key frame every half second has each one sampled. */
const EVERY_SECONDS = 0.45;
/** A sound stream gives a picture this soon after a key chunk, or after it begins. */
const PATIENCE_SECONDS = 0.75;
/** Network cameras send a key frame at least this often. */
const LONGEST_KEY_GAP_SECONDS = 10;

/** Decodes a picture or two a second out of a live stream. Only key frames are needed, so that costs very little. */
export class Sampler {
  readonly #decoder = new ChunkDecoder();
  #sampledAt = -Infinity;
  /** Since when a picture has been awaited. */
  #dueAt: number | undefined;
  #isUndecodable = false;

  /** Chunks are coming, but no picture can be made of them. */
  get isUndecodable(): boolean {
    return this.#isUndecodable;
  }

  see(chunk: Chunk): Frame | undefined {
    const { time } = chunk;
    if (time - this.#sampledAt >= (isKey(chunk) ? EVERY_SECONDS : LONGEST_KEY_GAP_SECONDS)) this.#dueAt ??= time;
    const dueAt = this.#dueAt;
    if (dueAt === undefined) return undefined;
    // A decoder that holds frames back gives up the last sample's first.
    const frame = this.#decoder.decode(chunk).find((each) => each.time >= dueAt);
    this.#isUndecodable = !frame && time - dueAt >= PATIENCE_SECONDS;
    if (!frame) return undefined;
    this.#decoder.skip();
    this.#sampledAt = frame.time;
    this.#dueAt = undefined;
    return frame;
  }

  close(): void {
    this.#decoder.close();
  }
}
