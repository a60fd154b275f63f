// Flicker and auto-exposure multiply a frame by a gain that varies along one axis of the sensor. A picture may have
// been turned upright since, so the model is gain(u, v) = rows[v] * columns[u].
import type { Picture } from '../../video/frame.ts';

/** What to multiply a frame by, row by row and column by column, so that it is lit like its neighbours. */
export interface Lighting {
  readonly rows: Float32Array;
  readonly columns: Float32Array;
}

export const BLACK = 16;

/** Samples along each side: several to a band of mains flicker. */
const SAMPLES = 64;
/** Darker samples than this, in levels above black, are mostly noise. */
const DARKEST = 12;
/** Each pass keeps the samples this near to the last estimate, which shuts out hands and figures. */
const TOLERANCES = [0.5, 0.12, 0.04];
/** The share of its gain that a line forgets in each frame, so that errors do not pile up. */
const LEAK = 0.002;

/** Measures each frame's lighting against the frame before it. */
export class LightMeter {
  private last: Float32Array | undefined;
  private readonly rows = new Float32Array(SAMPLES).fill(1);
  private readonly columns = new Float32Array(SAMPLES).fill(1);

  read({ width, height, y }: Picture): Lighting {
    const now = new Float32Array(SAMPLES * SAMPLES);
    for (let row = 0; row < SAMPLES; row++) {
      const start = Math.floor(((row + 0.5) * height) / SAMPLES) * width;
      for (let column = 0; column < SAMPLES; column++) {
        const at = start + Math.floor(((column + 0.5) * (width - 1)) / SAMPLES);
        now[row * SAMPLES + column] = (y[at]! + y[at + 1]!) / 2 - BLACK;
      }
    }
    if (this.last) {
      const levelled = now.slice();
      follow(this.rows, this.last, levelled, SAMPLES, 1);
      follow(this.columns, this.last, levelled, 1, SAMPLES);
    }
    this.last = now;
    return { rows: stretch(this.rows, height), columns: stretch(this.columns, width) };
  }
}

/** Updates each line's gain by how much it dimmed from `last` to `now`, and takes that change out of `now`. */
function follow(gains: Float32Array, last: Float32Array, now: Float32Array, lineStep: number, step: number): void {
  for (let line = 0; line < SAMPLES; line++) {
    let ratio = 1;
    for (const tolerance of TOLERANCES) {
      let before = 0;
      let after = 0;
      let count = 0;
      for (let n = 0, at = line * lineStep; n < SAMPLES; n++, at += step) {
        const was = last[at]!;
        if (was < DARKEST || Math.abs(now[at]! * ratio - was) > tolerance * was + 1) continue;
        before += was;
        after += now[at]!;
        count++;
      }
      if (count < SAMPLES / 4) break;
      ratio = before / after;
    }
    for (let n = 0, at = line * lineStep; n < SAMPLES; n++, at += step) now[at]! *= ratio;
    gains[line] = (gains[line]! * ratio) ** (1 - LEAK);
  }
}

function stretch(gains: Float32Array, length: number): Float32Array {
  const stretched = new Float32Array(length);
  for (let at = 0; at < length; at++) {
    const place = (at * SAMPLES) / length - 0.5;
    const below = Math.min(Math.max(Math.floor(place), 0), SAMPLES - 2);
    stretched[at] = gains[below]! + (gains[below + 1]! - gains[below]!) * (place - below);
  }
  return stretched;
}
