import type { Region } from '../../../calibration/pixels.ts';
import { BLACK } from '../lighting.ts';
import type { Lit } from '../search/history.ts';
import type { Colour } from './colour.ts';

/** Where a crop's samples lie: sample (column, row) is at pixel (left + column step, top + row step). */
export interface Lattice {
  readonly left: number;
  readonly top: number;
  readonly step: number;
  readonly columns: number;
  readonly rows: number;
}

/** A crop with the flicker taken out: a `Colour` in levels for each sample of a lattice. */
export type Crop = Float32Array;

/** The samples of `region` that are inside the picture. Beyond a step of 1, each is the middle of a chroma sample. */
export function latticeOver(
  region: Region,
  step: number,
  { width, height }: { width: number; height: number },
): Lattice {
  const left = 2 * Math.floor(Math.max(region.left, 0) / 2);
  const top = 2 * Math.floor(Math.max(region.top, 0) / 2);
  const middle = step > 1 ? 0.5 : 0;
  return {
    left: left + middle,
    top: top + middle,
    step,
    columns: Math.max(0, Math.floor((Math.min(region.right, width) - left) / step)),
    rows: Math.max(0, Math.floor((Math.min(region.bottom, height) - top) / step)),
  };
}

export function crop({ frame, light }: Lit, { left, top, step, columns, rows }: Lattice): Crop {
  const { width, height, y, u, v } = frame;
  const chromaWidth = (width + 1) >> 1;
  const patch = new Float32Array(3 * columns * rows);
  for (let row = 0, at = 0; row < rows; row++) {
    const line = Math.floor(top) + row * step;
    const near = (line >> 1) * chromaWidth;
    const far = (Math.min(Math.max(line + (line & 1 ? 1 : -1), 0), height - 1) >> 1) * chromaWidth;
    for (let column = 0, x = Math.floor(left); column < columns; column++, x += step) {
      const gain = light.rows[line]! * light.columns[x]!;
      const lift = light.pedestal * (gain - 1);
      const colourGain = 1 + light.tint * (gain - 1);
      const luma = line * width + x;
      const a = x >> 1;
      if (step > 1) {
        patch[at++] = ((y[luma]! + y[luma + 1]! + y[luma + width]! + y[luma + width + 1]!) / 4 - BLACK) * gain + lift;
        patch[at++] = (u[near + a]! - 128) * colourGain;
        patch[at++] = (v[near + a]! - 128) * colourGain;
        continue;
      }
      const b = Math.min(Math.max(x + (x & 1 ? 1 : -1), 0), width - 1) >> 1;
      patch[at++] = (y[luma]! - BLACK) * gain + lift;
      patch[at++] = ((9 * u[near + a]! + 3 * (u[near + b]! + u[far + a]!) + u[far + b]!) / 16 - 128) * colourGain;
      patch[at++] = ((9 * v[near + a]! + 3 * (v[near + b]! + v[far + a]!) + v[far + b]!) / 16 - 128) * colourGain;
    }
  }
  return patch;
}

/** The middle one of three values. */
export const middleOf = (a: number, b: number, c: number): number =>
  Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/** The median, sample by sample, of one, three or five shots. */
export function medianCrop(shots: readonly Lit[], lattice: Lattice): Crop {
  const [a, b, c, d, e] = shots.map((shot) => crop(shot, lattice)) as [Crop, ...(Crop | undefined)[]];
  if (b && c && d && e)
    for (let at = 0; at < a.length; at++) {
      const low = Math.max(Math.min(a[at]!, b[at]!), Math.min(c[at]!, d[at]!));
      const high = Math.min(Math.max(a[at]!, b[at]!), Math.max(c[at]!, d[at]!));
      a[at] = middleOf(low, high, e[at]!);
    }
  else if (b && c) for (let at = 0; at < a.length; at++) a[at] = middleOf(a[at]!, b[at]!, c[at]!);
  return a;
}

export function meanCrop(shots: readonly Lit[], lattice: Lattice): Crop {
  const mean = new Float32Array(3 * lattice.columns * lattice.rows);
  for (const shot of shots) {
    const patch = crop(shot, lattice);
    for (let at = 0; at < mean.length; at++) mean[at]! += patch[at]! / shots.length;
  }
  return mean;
}

/** The patch in proportion to light, in which blur mixes colours evenly. It takes BT.709 and a gamma of 2. */
export function inLight(patch: Crop): Crop {
  const lit = new Float32Array(patch.length);
  for (let at = 0; at < patch.length; at += 3) {
    const red = Math.max(patch[at]! + 1.54 * patch[at + 2]!, 0) ** 2;
    const green = Math.max(patch[at]! - 0.183 * patch[at + 1]! - 0.458 * patch[at + 2]!, 0) ** 2;
    const blue = Math.max(patch[at]! + 1.814 * patch[at + 1]!, 0) ** 2;
    const luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    lit[at] = luma;
    lit[at + 1] = (blue - luma) / 1.814;
    lit[at + 2] = (red - luma) / 1.54;
  }
  return lit;
}

/** The inverse of `inLight`, for one colour. */
export function inLevels([luma, blueness, redness]: Colour): Colour {
  const red = Math.sqrt(Math.max(luma + 1.54 * redness, 0));
  const green = Math.sqrt(Math.max(luma - 0.183 * blueness - 0.458 * redness, 0));
  const blue = Math.sqrt(Math.max(luma + 1.814 * blueness, 0));
  const level = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return [level, (blue - level) / 1.814, (red - level) / 1.54];
}

export const colourOf = (patch: Crop, sample: number): Colour => [
  patch[3 * sample]!,
  patch[3 * sample + 1]!,
  patch[3 * sample + 2]!,
];
