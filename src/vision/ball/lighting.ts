// Flicker and auto-exposure multiply a frame by a gain that varies along one axis of the sensor. A picture may have
// been turned upright since, so the model is gain(u, v) = rows[v] * columns[u].
import { clamp } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';

/** What to multiply a frame by, row by row and column by column, so that it is lit like its neighbours. */
export interface Lighting {
  readonly rows: Float32Array;
  readonly columns: Float32Array;
  /** The share of the gain that colour takes: all of it for a lamp, none where a camera or an editor moved luma alone. */
  readonly tint: number;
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
  private last: { luma: Float32Array; chroma: Float32Array } | undefined;
  /** The sums of a regression of colour's change on the gain's. They start from a weak belief that it follows. */
  private readonly tint = { product: 1, square: 1 };
  private readonly rows = new Float32Array(SAMPLES).fill(1);
  private readonly columns = new Float32Array(SAMPLES).fill(1);

  read({ width, height, y, u, v }: Picture): Lighting {
    const now = new Float32Array(SAMPLES * SAMPLES);
    const chroma = new Float32Array(2 * now.length);
    for (let row = 0, sample = 0; row < SAMPLES; row++) {
      const line = Math.floor(((row + 0.5) * height) / SAMPLES);
      for (let column = 0; column < SAMPLES; column++, sample++) {
        const x = Math.floor(((column + 0.5) * (width - 1)) / SAMPLES);
        const at = (line >> 1) * ((width + 1) >> 1) + (x >> 1);
        now[sample] = (y[line * width + x]! + y[line * width + x + 1]!) / 2 - BLACK;
        chroma[2 * sample] = u[at]! - 128;
        chroma[2 * sample + 1] = v[at]! - 128;
      }
    }
    if (this.last) {
      const levelled = now.slice();
      follow(this.rows, this.last.luma, levelled, SAMPLES, 1);
      follow(this.columns, this.last.luma, levelled, 1, SAMPLES);
      for (let at = 0; at < chroma.length; at++) {
        const [luma, lit] = [now[at >> 1]!, levelled[at >> 1]!];
        if (luma < DARKEST || Math.abs(lit - this.last.luma[at >> 1]!) > TOLERANCES[1]! * lit) continue;
        const expected = chroma[at]! * (lit / luma - 1);
        this.tint.product += expected * (this.last.chroma[at]! - chroma[at]!);
        this.tint.square += expected * expected;
      }
    }
    this.last = { luma: now, chroma };
    const tint = clamp(this.tint.product / this.tint.square, 0, 1);
    return { rows: stretch(this.rows, height), columns: stretch(this.columns, width), tint };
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
