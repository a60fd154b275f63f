// Flicker and auto-exposure multiply a frame by a gain that varies along one axis of the sensor. A picture may have
// been turned upright since, so the model is gain(u, v) = rows[v] * columns[u]. It acts on luma plus a pedestal: none
// for a lamp, and a tall one where a camera's tone curve or an editor has moved dark and light by the same amount.
import { clamp } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';

/** What to multiply a frame by, row by row and column by column, so that it is lit like its neighbours. */
export interface Lighting {
  readonly rows: Float32Array;
  readonly columns: Float32Array;
  /** In levels. */
  readonly pedestal: number;
  /** The share of the gain that colour takes: all of it for a lamp, none where only luma was moved. */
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
const TALL_PEDESTAL = 1000;
/** The tall pedestal is taken when it leaves under this share of the misfit. */
const CLEARLY_BETTER = 0.7;
/** A sample that is farther out than this, in levels, shows something that moved. */
const MOST_MISFIT = 8;

/** The gains that one pedestal calls for. */
class Gains {
  readonly rows = new Float32Array(SAMPLES).fill(1);
  readonly columns = new Float32Array(SAMPLES).fill(1);
  readonly pedestal: number;
  misfit = 0;

  constructor(pedestal: number) {
    this.pedestal = pedestal;
  }

  /** Follows the change from `last` to `now`, and returns `now` with that change taken out. */
  follow(last: Float32Array, now: Float32Array): Float32Array {
    const levelled = now.slice();
    this.followLines(this.rows, last, levelled, SAMPLES, 1);
    this.followLines(this.columns, last, levelled, 1, SAMPLES);
    this.misfit *= 1 - 10 * LEAK;
    for (let at = 0; at < last.length; at++)
      this.misfit += Math.min(Math.abs(levelled[at]! - last[at]!), MOST_MISFIT) ** 2;
    return levelled;
  }

  private followLines(
    gains: Float32Array,
    last: Float32Array,
    now: Float32Array,
    lineStep: number,
    step: number,
  ): void {
    const { pedestal } = this;
    for (let line = 0; line < SAMPLES; line++) {
      let ratio = 1;
      for (const tolerance of TOLERANCES) {
        let before = 0;
        let after = 0;
        let count = 0;
        for (let n = 0, at = line * lineStep; n < SAMPLES; n++, at += step) {
          const was = last[at]!;
          if (was < DARKEST || Math.abs((now[at]! + pedestal) * ratio - pedestal - was) > tolerance * was + 1) continue;
          before += was + pedestal;
          after += now[at]! + pedestal;
          count++;
        }
        if (count < SAMPLES / 4) break;
        ratio = before / after;
      }
      for (let n = 0, at = line * lineStep; n < SAMPLES; n++, at += step)
        now[at] = (now[at]! + pedestal) * ratio - pedestal;
      gains[line] = (gains[line]! * ratio) ** (1 - LEAK);
    }
  }
}

/** Measures each frame's lighting against the frame before it. */
export class LightMeter {
  private last: Samples | undefined;
  private readonly lamp = new Gains(0);
  private readonly lifted = new Gains(TALL_PEDESTAL);
  /** The sums of a regression of colour's change on the gain's. They start from a weak belief that it follows. */
  private readonly tint = { product: 1, square: 1 };

  read(picture: Picture): Lighting {
    const { last, lamp, lifted, tint } = this;
    const now = samplesOf(picture);
    this.last = now;
    if (last) {
      lifted.follow(last.luma, now.luma);
      const levelled = lamp.follow(last.luma, now.luma);
      for (let at = 0; at < now.chroma.length; at++) {
        const luma = now.luma[at >> 1]!;
        const lit = levelled[at >> 1]!;
        if (luma < DARKEST || Math.abs(lit - last.luma[at >> 1]!) > TOLERANCES[1]! * lit) continue;
        const expected = now.chroma[at]! * (lit / luma - 1);
        tint.product += expected * (last.chroma[at]! - now.chroma[at]!);
        tint.square += expected * expected;
      }
    }
    const { rows, columns, pedestal } = lifted.misfit < CLEARLY_BETTER * lamp.misfit ? lifted : lamp;
    return {
      rows: stretch(rows, picture.height),
      columns: stretch(columns, picture.width),
      pedestal,
      tint: clamp(tint.product / tint.square, 0, 1),
    };
  }
}

type Samples = Readonly<Record<'luma' | 'chroma', Float32Array>>;

function samplesOf({ width, height, y, u, v }: Picture): Samples {
  const luma = new Float32Array(SAMPLES * SAMPLES);
  const chroma = new Float32Array(2 * luma.length);
  for (let row = 0, sample = 0; row < SAMPLES; row++) {
    const line = Math.floor(((row + 0.5) * height) / SAMPLES);
    for (let column = 0; column < SAMPLES; column++, sample++) {
      const x = Math.floor(((column + 0.5) * (width - 1)) / SAMPLES);
      const at = (line >> 1) * ((width + 1) >> 1) + (x >> 1);
      luma[sample] = (y[line * width + x]! + y[line * width + x + 1]!) / 2 - BLACK;
      chroma[2 * sample] = u[at]! - 128;
      chroma[2 * sample + 1] = v[at]! - 128;
    }
  }
  return { luma, chroma };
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
