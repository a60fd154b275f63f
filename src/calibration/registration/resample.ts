// Catmull-Rom resampling. Bilinear would blur the yard lines, and every line would then differ from the empty board.
import { clamp } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import { chromaOf, lumaOf, type Plane, scalePixel } from '../plane.ts';
import type { Pixel } from '../units.ts';

function kernel(offset: number): number {
  const t = Math.abs(offset);
  if (t < 1) return 1 + t * t * (1.5 * t - 2.5);
  return t < 2 ? 2 - t * (4 - t * (2.5 - 0.5 * t)) : 0;
}

export function resizePicture(picture: Picture, width: number, height: number): Picture {
  const resize = (plane: Plane, across: number, down: number): Uint8Array =>
    bytes(resizeAndTranspose(resizeAndTranspose(plane, across), down).data);
  const chroma = (channel: 'u' | 'v'): Uint8Array =>
    resize(chromaOf(picture, channel), Math.ceil(width / 2), Math.ceil(height / 2));
  return { width, height, y: resize(lumaOf(picture), width, height), u: chroma('u'), v: chroma('v') };
}

/** Resizes each row to `length` and writes it as a column. The kernel widens when shrinking, so nothing aliases. */
function resizeAndTranspose({ width, height, data }: Plane, length: number): Plane {
  const resized = new Float32Array(length * height);
  const spread = Math.max(1, width / length);
  for (let column = 0; column < length; column++) {
    const middle = ((column + 0.5) * width) / length - 0.5;
    const first = Math.max(0, Math.ceil(middle - 2 * spread));
    const count = Math.min(width - 1, Math.floor(middle + 2 * spread)) - first + 1;
    const weights = Float64Array.from({ length: count }, (_, i) => kernel((first + i - middle) / spread));
    const whole = weights.reduce((total, weight) => total + weight);
    for (let row = 0; row < height; row++) {
      let total = 0;
      for (let i = 0; i < count; i++) total += weights[i]! * data[row * width + first + i]!;
      resized[column * height + row] = total / whole;
    }
  }
  return { width: height, height: length, data: resized };
}

const bytes = (values: Plane['data']): Uint8Array => new Uint8Array(new Uint8ClampedArray(values).buffer);

/** Each pixel takes the colour at `sourceOf(pixel)`; beyond the picture, its border is repeated. */
export function warpPicture(picture: Picture, sourceOf: (pixel: Pixel) => Pixel): Picture {
  const halved = (pixel: Pixel): Pixel => scalePixel(sourceOf(scalePixel(pixel, 2)), 0.5);
  const [u, v] = [warp(chromaOf(picture, 'u'), halved), warp(chromaOf(picture, 'v'), halved)];
  return { width: picture.width, height: picture.height, y: warp(lumaOf(picture), sourceOf), u, v };
}

/** A knock's warp is straight to a hundredth of a pixel over this many, so only their ends are worked out. */
const RUN_PX = 32;

function warp({ width, height, data }: Plane, sourceOf: (pixel: Pixel) => Pixel): Uint8Array {
  const warped = new Uint8ClampedArray(width * height);
  const along = (at: number, t: number): number => cubic(data[at - 1]!, data[at]!, data[at + 1]!, data[at + 2]!, t);
  for (let row = 0; row < height; row++) {
    let to = sourceOf({ u: 0, v: row });
    for (let first = 0; first < width; first += RUN_PX) {
      const from = to;
      to = sourceOf({ u: first + RUN_PX, v: row });
      for (let i = 0; i < RUN_PX && first + i < width; i++) {
        const u = clamp(from.u + ((to.u - from.u) * i) / RUN_PX, 1, width - 2.001);
        const v = clamp(from.v + ((to.v - from.v) * i) / RUN_PX, 1, height - 2.001);
        const at = (v | 0) * width + (u | 0);
        const t = u - (u | 0);
        const value = cubic(
          along(at - width, t),
          along(at, t),
          along(at + width, t),
          along(at + 2 * width, t),
          v - (v | 0),
        );
        warped[row * width + first + i] = value;
      }
    }
  }
  return new Uint8Array(warped.buffer);
}

/** The same kernel as a polynomial through four samples, at `t` of the way from `b` to `c`. */
const cubic = (a: number, b: number, c: number, d: number, t: number): number =>
  b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
