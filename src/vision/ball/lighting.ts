// Flicker and auto-exposure multiply a frame by a gain that varies along one axis of the sensor. A picture may have
// been turned upright since, so the model is gain(u, v) = rows[v] * columns[u]. It acts on luma plus a pedestal: none
// for a lamp, and a tall one where a camera's tone curve or an editor has moved dark and light by the same amount.
import { clamp } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import { kernels, Slot } from '../simd/simd.ts';

/** What to multiply a frame by, row by row and column by column, so that it is lit like its neighbours. */
export interface FrameLighting {
  readonly rows: Float32Array;
  readonly columns: Float32Array;
  /** In levels. */
  readonly pedestal: number;
  /** The share of the gain that colour takes: all of it for a lamp, none where only luma was moved. */
  readonly tint: number;
}

export const BLACK = 16;

/** Samples along each side: several to a band of mains flicker. */
const SAMPLE_BITS = 6;
const SAMPLES = 1 << SAMPLE_BITS;
/** Darker samples than this, in levels above black, are mostly noise. */
const DARKEST = 12;
/** A sample that has changed by more than this share, once the gain is taken out, shows something that moved. */
const UNMOVED_SHARE = 0.12;
/** The share of its gain that a line forgets in each frame, so that errors do not pile up. */
const LEAK = 0.002;
const TALL_PEDESTAL = 1000;
/** The tall pedestal is taken when it leaves under this share of the misfit. */
const CLEARLY_BETTER = 0.7;
/** A sample that is farther out than this, in levels, shows something that moved. */
const MOST_MISFIT = 8;

/** The light has held if fewer than this share of the samples have changed by more than so many levels. */
const STEADY = { share: 0.1, levels: 1 };

const [earlier, later, turned, ratios] = [new Slot(), new Slot(), new Slot(), new Slot()];

/** The gains that one pedestal calls for. */
class Gains {
  readonly rows = new Float32Array(SAMPLES).fill(1);
  readonly columns = new Float32Array(SAMPLES).fill(1);
  readonly pedestal: number;
  misfit = 0;
  private readonly ratios = new Float32Array(SAMPLES);
  private readonly levelled = new Float32Array(SAMPLES * SAMPLES);

  constructor(pedestal: number) {
    this.pedestal = pedestal;
  }

  /** Follows the change from `last` to `now`, and returns `now` with that change taken out. */
  follow(last: Samples, now: Samples): Float32Array {
    const { pedestal, levelled } = this;
    const found = ratios.reserve(this.ratios.byteLength);
    // Each call turns the square over, so the second levels its columns and leaves it upright.
    kernels.levelLines(
      earlier.put(last.luma),
      later.put(now.luma),
      SAMPLES,
      pedestal,
      found,
      turned.reserve(levelled.byteLength),
    );
    this.take(this.rows);
    kernels.levelLines(earlier.put(last.turned), turned.address, SAMPLES, pedestal, found, later.address);
    this.take(this.columns);
    later.get(levelled);
    let misfit = 0;
    for (let at = 0; at < levelled.length; at++) {
      const miss = levelled[at]! - last.luma[at]!;
      misfit += Math.min(miss * miss, MOST_MISFIT ** 2);
    }
    this.misfit = this.misfit * (1 - 10 * LEAK) + misfit;
    return levelled;
  }

  private take(gains: Float32Array): void {
    for (const [line, ratio] of ratios.get(this.ratios).entries()) gains[line] = (gains[line]! * ratio) ** (1 - LEAK);
  }
}

/** Measures each frame's lighting against the frame before it. */
export class LightMeter {
  private last: Samples | undefined;
  private spare: Samples | undefined;
  private lighting: FrameLighting | undefined;
  private readonly lamp = new Gains(0);
  private readonly lifted = new Gains(TALL_PEDESTAL);
  /** The sums of a regression of colour's change on the gain's. They start from a weak belief that it follows. */
  private readonly tint = { product: 1, square: 1 };

  read(picture: Picture): FrameLighting {
    const { last, lamp, lifted, tint } = this;
    const now = samplesOf(picture, this.spare);
    // The last samples are kept while the light holds, so that a slow change is measured once it has added up.
    if (last && this.lighting && isAsLit(last, now)) {
      this.spare = now;
      return this.lighting;
    }
    [this.last, this.spare] = [now, last];
    if (last) {
      lifted.follow(last, now);
      const levelled = lamp.follow(last, now);
      let { product, square } = tint;
      for (let at = 0; at < now.chroma.length; at++) {
        const luma = now.luma[at >> 1]!;
        const lit = levelled[at >> 1]!;
        if (luma < DARKEST || Math.abs(lit - last.luma[at >> 1]!) > UNMOVED_SHARE * lit) continue;
        const expected = now.chroma[at]! * (lit / luma - 1);
        product += expected * (last.chroma[at]! - now.chroma[at]!);
        square += expected * expected;
      }
      Object.assign(tint, { product, square });
    }
    const { rows, columns, pedestal } = lifted.misfit < CLEARLY_BETTER * lamp.misfit ? lifted : lamp;
    this.lighting = {
      rows: stretch(rows, picture.height),
      columns: stretch(columns, picture.width),
      pedestal,
      tint: clamp(tint.product / tint.square, 0, 1),
    };
    return this.lighting;
  }
}

/** `turned` is `luma` with its rows as columns. */
type Samples = Readonly<Record<'luma' | 'turned' | 'chroma', Float32Array>>;

function isAsLit(last: Samples, now: Samples): boolean {
  let changed = 0;
  for (let at = 0; at < now.luma.length; at++) if (Math.abs(now.luma[at]! - last.luma[at]!) > STEADY.levels) changed++;
  return changed < STEADY.share * now.luma.length;
}

function samplesOf({ width, height, y, u, v }: Picture, spare: Samples | undefined): Samples {
  const square = (planes = 1): Float32Array => new Float32Array(planes * SAMPLES * SAMPLES);
  const { luma, turned, chroma } = spare ?? { luma: square(), turned: square(), chroma: square(2) };
  for (let row = 0, sample = 0; row < SAMPLES; row++) {
    const line = ((2 * row + 1) * height) >> (SAMPLE_BITS + 1);
    for (let column = 0; column < SAMPLES; column++, sample++) {
      const x = ((2 * column + 1) * (width - 1)) >> (SAMPLE_BITS + 1);
      const at = (line >> 1) * ((width + 1) >> 1) + (x >> 1);
      luma[sample] = turned[column * SAMPLES + row] = (y[line * width + x]! + y[line * width + x + 1]!) / 2 - BLACK;
      chroma[2 * sample] = u[at]! - 128;
      chroma[2 * sample + 1] = v[at]! - 128;
    }
  }
  return { luma, turned, chroma };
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
