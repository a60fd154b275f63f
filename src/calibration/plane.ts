import type { Picture } from '../video/frame.ts';
import type { Pixel } from './units.ts';

/** One channel of a picture. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Float32Array;
}

export const lumaOf = ({ width, height, y }: Picture): Plane => ({ width, height, data: y });

export function chromaOf(picture: Picture, channel: 'u' | 'v'): Plane {
  return { width: Math.ceil(picture.width / 2), height: Math.ceil(picture.height / 2), data: picture[channel] };
}

/** Bilinear. NaN outside the plane. */
export function sample({ width, height, data }: Plane, u: number, v: number): number {
  if (!(u >= 0 && v >= 0 && u < width - 1 && v < height - 1)) return Number.NaN;
  const column = u | 0;
  const row = v | 0;
  const at = row * width + column;
  const upper = data[at]! + (data[at + 1]! - data[at]!) * (u - column);
  const lower = data[at + width]! + (data[at + width + 1]! - data[at + width]!) * (u - column);
  return upper + (lower - upper) * (v - row);
}

/** The mean of each `factor` by `factor` block. */
export function shrink(plane: Plane, factor: number): Plane {
  if (factor === 1) return plane;
  const width = Math.floor(plane.width / factor);
  const height = Math.floor(plane.height / factor);
  const source = plane.data;
  const data = new Float32Array(width * height);
  for (let row = 0; row < height * factor; row++) {
    const line = Math.floor(row / factor) * width;
    for (let column = 0, from = row * plane.width; column < width; column++) {
      let total = 0;
      for (let i = 0; i < factor; i++) total += source[from++]!;
      data[line + column]! += total / (factor * factor);
    }
  }
  return { width, height, data };
}

/** The same place in a picture `factor` times the size. Edges scale, and pixel centres lie half a pixel inside them. */
export const scalePixel = ({ u, v }: Pixel, factor: number): Pixel => ({
  u: (u + 0.5) * factor - 0.5,
  v: (v + 0.5) * factor - 0.5,
});

/** A 1-2-1 blur along both axes. */
export function smooth({ width, height, data }: Plane): Plane {
  const blur = (source: Plane['data'], stride: number): Float32Array => {
    const blurred = Float32Array.from(source);
    for (let i = stride; i < source.length - stride; i++) {
      blurred[i] = (source[i - stride]! + 2 * source[i]! + source[i + stride]!) / 4;
    }
    return blurred;
  };
  return { width, height, data: blur(blur(data, 1), width) };
}
