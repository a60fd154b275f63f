// A pinhole camera with radial distortion. For a board point p, (a, b, c) = R (p - position) and n = (a, b) / c;
// its pixel is centre + focal n (1 + k1 r² + k2 r⁴), with r = |n|.
import type { Pixel, Point, Point3 } from './units.ts';

export type Matrix3 = readonly [number, number, number, number, number, number, number, number, number];

export interface Camera {
  readonly width: number;
  readonly height: number;
  /** In pixels. */
  readonly focal: number;
  readonly centre: Pixel;
  readonly k1: number;
  readonly k2: number;
  readonly position: Point3;
  /** Rows: the picture's right, its down and the line of sight, in board axes. Straight down is diag(1, 1, -1). */
  readonly rotation: Matrix3;
}

export function toPixel(camera: Camera, point: Point, z = 0): Pixel {
  const { rotation: r, position, focal, centre, k1, k2 } = camera;
  const dx = point.x - position.x;
  const dy = point.y - position.y;
  const dz = z - position.z;
  const depth = r[6] * dx + r[7] * dy + r[8] * dz;
  const a = (r[0] * dx + r[1] * dy + r[2] * dz) / depth;
  const b = (r[3] * dx + r[4] * dy + r[5] * dz) / depth;
  const r2 = a * a + b * b;
  const scale = focal * (1 + r2 * (k1 + r2 * k2));
  return { u: centre.u + scale * a, v: centre.v + scale * b };
}

/** Newton's method reaches a thousandth of a pixel in three steps on the widest webcam lenses. */
const UNDISTORT_STEPS = 5;

/** Where the line of sight through `pixel` is `z` mm above the surface. */
export function toBoard(camera: Camera, pixel: Pixel, z = 0): Point {
  const { rotation: r, position, focal, centre, k1, k2 } = camera;
  const seenA = (pixel.u - centre.u) / focal;
  const seenB = (pixel.v - centre.v) / focal;
  const seen = Math.hypot(seenA, seenB);
  let radius = seen;
  for (let step = 0; step < UNDISTORT_STEPS; step++) {
    const r2 = radius * radius;
    radius -= (radius * (1 + r2 * (k1 + r2 * k2)) - seen) / (1 + r2 * (3 * k1 + 5 * k2 * r2));
  }
  const shrink = seen > 0 ? radius / seen : 1;
  const a = seenA * shrink;
  const b = seenB * shrink;
  const reach = (z - position.z) / (r[2] * a + r[5] * b + r[8]);
  return {
    x: position.x + reach * (r[0] * a + r[3] * b + r[6]),
    y: position.y + reach * (r[1] * a + r[4] * b + r[7]),
  };
}

/** How many pixels a millimetre of the surface spans at `point`. */
export function pixelsPerMm(camera: Camera, point: Point): number {
  const here = toPixel(camera, point);
  const along = toPixel(camera, { x: point.x + 1, y: point.y });
  const across = toPixel(camera, { x: point.x, y: point.y + 1 });
  return Math.sqrt(Math.abs((along.u - here.u) * (across.v - here.v) - (along.v - here.v) * (across.u - here.u)));
}
