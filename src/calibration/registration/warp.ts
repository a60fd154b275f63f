// Catmull-Rom resampling. Bilinear would blur the yard lines, and every line would then differ from the empty board.
import { clamp } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import { chromaOf, lumaOf, type Plane, scalePixel } from '../plane.ts';
import type { Pixel } from '../units.ts';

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

/** The curve through four samples, at `t` of the way from `b` to `c`. */
const cubic = (a: number, b: number, c: number, d: number, t: number): number =>
  b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
