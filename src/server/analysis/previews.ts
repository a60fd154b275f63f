import type { Picture } from '../../video/frame.ts';
import { encodeJpeg } from '../../video/jpeg.ts';

/** Smooth enough to follow a run, for a few percent of a core. */
const INTERVAL_MS = 62;
const MAX_WIDTH = 1280;

/** Turns some of the frames into pictures for screens that have no camera of their own. */
export class Previews {
  wanted = false;
  readonly #send: (jpeg: Uint8Array) => void;
  #dueMs = 0;

  constructor(send: (jpeg: Uint8Array) => void) {
    this.#send = send;
  }

  offer(picture: Picture): void {
    if (!this.wanted || performance.now() < this.#dueMs) return;
    this.#dueMs = performance.now() + INTERVAL_MS;
    this.#send(encodeJpeg(picture, { width: Math.min(picture.width, MAX_WIDTH) }));
  }
}
