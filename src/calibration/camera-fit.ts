// Fits a camera to marks: pixels known to lie on a line of the board. Seen from overhead, a flat board says little
// about some of the camera (height against focal length, tilt against the lens's centre), so the fit is Bayesian:
// the marks settle what they can, and the priors below hold the rest.
import { leastSquares, softened } from '../maths/least-squares.ts';
import { median } from '../maths/statistics.ts';
import { type Camera, type Matrix3, pixelsPerMm, toBoard } from './camera.ts';
import type { Pixel, Point } from './units.ts';

/** `pixel` lies on the line of the surface where `axis` is `mm`. */
export interface Landmark {
  readonly pixel: Pixel;
  readonly axis: 'x' | 'y';
  readonly mm: number;
}

export interface Priors {
  /** From a tape measure. */
  readonly heightMm?: number | undefined;
  /** How far the field's width, which scales every `y` mark, may be from the one assumed: a share, as one deviation. */
  readonly widthError: number;
}

/** A tape held up to a lens whose optical centre is somewhere inside it. */
const HEIGHT_ERROR = 0.015;
/** Webcams and phones see 50 to 90 degrees across: a focal length near this share of the picture's longer side. */
const USUAL_FOCAL = 0.82;
const FOCAL_LOG_ERROR = 0.3;
/** Sensors are centred on their lens to a few thousandths of their width. */
const CENTRE_ERROR = 0.004;
const K1_ERROR = 0.2;
/** Wide lenses bend less at the rim than k1 alone would have them, by about k2 = 2 k1². */
const K2_ERROR = 0.05;
/** Neighbouring marks share their errors (sag, uneven paint, blur), so each counts for this much less. */
const SHARED_ERROR = 3;
/** No mark is better than this, in pixels. */
const LEAST_NOISE_PX = 0.05;

export const marksAt = (pixel: Pixel, { x, y }: Point): Landmark[] => [
  { pixel, axis: 'x', mm: x },
  { pixel, axis: 'y', mm: y },
];

export const missMm = (camera: Camera, { pixel, axis, mm }: Landmark): number => toBoard(camera, pixel)[axis] - mm;

/** A camera looking straight down that sees `point` at `pixel`, and a millimetre along `x` as the step `along`. */
export function overheadCamera(
  { width, height }: { width: number; height: number },
  { pixel, point, along }: { pixel: Pixel; point: Point; along: Pixel },
  heightMm?: number,
): Camera {
  const scale = Math.hypot(along.u, along.v);
  const [cos, sin] = [along.u / scale, along.v / scale];
  const z = heightMm ?? (USUAL_FOCAL * Math.max(width, height)) / scale;
  const centre = { u: (width - 1) / 2, v: (height - 1) / 2 };
  const [du, dv] = [(centre.u - pixel.u) / scale, (centre.v - pixel.v) / scale];
  const position = { x: point.x + cos * du + sin * dv, y: point.y - sin * du + cos * dv, z };
  const rotation: Matrix3 = [cos, -sin, 0, sin, cos, 0, 0, 0, -1];
  return { width, height, focal: z * scale, centre, k1: 0, k2: 0, position, rotation };
}

/** Fits pose and lens. `stretch` is how much wider the field is than its `y` marks say. */
export function fitCamera(
  start: Camera,
  marks: readonly Landmark[],
  priors: Priors,
): { camera: Camera; stretch: number } {
  const side = Math.max(start.width, start.height);
  const [middleU, middleV] = [(start.width - 1) / 2, (start.height - 1) / 2];
  const build = (p: readonly number[]): Camera => ({
    ...moved(start, p),
    focal: start.focal * Math.exp(p[6]! + p[5]!),
    centre: { u: middleU + side * p[7]!, v: middleV + side * p[8]! },
    k1: p[9]!,
    k2: p[10]!,
  });
  const beliefs = (p: readonly number[], camera: Camera): number[] => [
    priors.heightMm === undefined
      ? Math.log(camera.focal / (USUAL_FOCAL * side)) / FOCAL_LOG_ERROR
      : Math.log(camera.position.z / priors.heightMm) / HEIGHT_ERROR,
    p[7]! / CENTRE_ERROR,
    p[8]! / CENTRE_ERROR,
    camera.k1 / K1_ERROR,
    (camera.k2 - 2 * camera.k1 ** 2) / K2_ERROR,
    softened(p[11]! / priors.widthError),
  ];
  const misses = (p: readonly number[], camera: Camera): number[] =>
    marks.map((mark) => missMm(camera, mark) - (mark.axis === 'y' ? p[11]! * mark.mm : 0));
  const centre = [(start.centre.u - middleU) / side, (start.centre.v - middleV) / side];
  const p = robustly(start, [0, 0, 0, 0, 0, 0, 0, ...centre, start.k1, start.k2, 0], build, misses, beliefs);
  return { camera: build(p), stretch: 1 + p[11]! };
}

/** A knock is expected to move the camera by about this share of its height. */
const KNOCK = 0.03;

/** Fits the pose alone, for a camera whose lens is known. */
export function fitPose(start: Camera, marks: readonly Landmark[]): Camera {
  const build = (p: readonly number[]): Camera => moved(start, p);
  const misses = (_: readonly number[], camera: Camera): number[] => marks.map((mark) => missMm(camera, mark));
  return build(robustly(start, [0, 0, 0, 0, 0, 0], build, misses, (p) => p.slice(3).map((shift) => shift / KNOCK)));
}

type Terms = (p: readonly number[], camera: Camera) => number[];

/** Solves in rounds, each taking its noise from the last one's misses, so that stray marks lose their pull. */
function robustly(
  start: Camera,
  guess: number[],
  build: (p: readonly number[]) => Camera,
  misses: Terms,
  beliefs: Terms,
): number[] {
  const leastMm = LEAST_NOISE_PX / pixelsPerMm(start, toBoard(start, start.centre));
  let best = guess;
  let noiseMm = Number.POSITIVE_INFINITY;
  for (;;) {
    const found = Math.max(leastMm, 1.5 * median(misses(best, build(best)).map(Math.abs)));
    if (!(found < 0.7 * noiseMm)) return best;
    noiseMm = found;
    best = leastSquares((p) => {
      const camera = build(p);
      const terms = misses(p, camera).map((miss) => softened(miss / found) / SHARED_ERROR);
      return terms.concat(beliefs(p, camera));
    }, best).parameters;
  }
}

/** Turns a camera by `p[0..2]` radians about its own axes, and shifts it by `p[3..5]` times its height. */
function moved(camera: Camera, p: readonly number[]): Camera {
  const { x, y, z } = camera.position;
  const rows = [...camera.rotation];
  for (let axis = 0; axis < 3; axis++) {
    const [cos, sin] = [Math.cos(p[axis]!), Math.sin(p[axis]!)];
    const [first, second] = [3 * ((axis + 1) % 3), 3 * ((axis + 2) % 3)];
    for (let i = 0; i < 3; i++) {
      const [a, b] = [rows[first + i]!, rows[second + i]!];
      rows[first + i] = cos * a - sin * b;
      rows[second + i] = sin * a + cos * b;
    }
  }
  const position = { x: x + z * p[3]!, y: y + z * p[4]!, z: z * Math.exp(p[5]!) };
  return { ...camera, position, rotation: rows as unknown as Matrix3 };
}
