import type { Frame } from '../../video/frame.ts';
import { encodeJpeg } from '../../video/pictures/jpeg.ts';

/** Smooth enough to follow a run, for a few percent of a core. */
const INTERVAL_SECONDS = 0.06;
const MAX_WIDTH = 1280;

/** Turns some of the frames into pictures for screens that have no camera of their own. */
export class Previews {
  wanted = false;
  readonly #send: (jpeg: Uint8Array) => void;
  #last = { time: -Infinity, sent: -Infinity };

  constructor(send: (jpeg: Uint8Array) => void) {
    this.#send = send;
  }

  offer(frame: Frame): void {
    const now = performance.now() / 1000;
    // By both clocks, so that neither a machine that is falling behind nor one that is catching up makes more.
    if (!this.wanted || Math.min(frame.time - this.#last.time, now - this.#last.sent) < INTERVAL_SECONDS) return;
    this.#last = { time: frame.time, sent: now };
    this.#send(encodeJpeg(frame, { width: Math.min(frame.width, MAX_WIDTH) }));
  }
}
