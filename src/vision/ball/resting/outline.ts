// A ball at rest is a shaded ellipse with a soft shadow beside it. In levels, a sample is
//   (1 - m) (1 - depth s) B + m (1 + tilt . p - rim |p|²) F,
// where B is the bare board, F the ball's colour, m and s how far the sample is inside the ball and its shadow, and p
// its place on the ball. Fitting all of it is what finds the edge of a white ball on white paint: the shading shows
// it, and the part on grass fixes the ellipse.

import { around } from '../../../calibration/pixels.ts';
import type { Pixel } from '../../../calibration/units.ts';
import { deviations, findMode, type Mode } from '../../../maths/laplace.ts';
import { softened } from '../../../maths/least-squares.ts';
import { clamp, maxBy, median } from '../../../maths/statistics.ts';
import type { Lit } from '../search/history.ts';
import { type Crop, type Lattice, latticeOver, meanCrop, medianCrop } from '../streak/crop.ts';
import { measuringStep } from '../streak/measure.ts';

/** A resting ball, averaged over the frames in which it lay still, and the same place without it. */
export interface CloseUp {
  readonly centre: Pixel;
  readonly ballPx: number;
  readonly lattice: Lattice;
  readonly seen: Crop;
  readonly under: Crop;
}

export interface BallOutline {
  readonly centre: Pixel;
  /** The share of the change about the ball that the fit accounts for. */
  readonly explained: number;
  readonly lengthPx: number;
  readonly widthPx: number;
  /** The point of the ball farthest along the unit step `way`, with one standard deviation in that direction. */
  tip(way: Pixel): { pixel: Pixel; errorPx: number };
}

/** Room for the ball, its shadow and the line it lies on, in ball lengths. */
const MARGIN_BALLS = 1.6;
const FITTED_BALLS = 1.15;

export function closeUpOf(still: readonly Lit[], bare: readonly Lit[], centre: Pixel, ballPx: number): CloseUp {
  const lattice = latticeOver(around([centre], MARGIN_BALLS * ballPx), measuringStep(ballPx), still[0]!.frame);
  return { centre, ballPx, lattice, seen: meanCrop(still, lattice), under: medianCrop(bare, lattice) };
}

/** Where each parameter is. Lengths are in ball lengths, and axes, blur and softness are logarithms. */
const AT = {
  u: 0,
  v: 1,
  long: 2,
  short: 3,
  angle: 4,
  blur: 5,
  tilt: 6,
  rim: 8,
  offset: 9,
  depth: 11,
  soft: 12,
  colour: 13,
};
/** The usual value and the spread of each parameter before the colour. */
const PRIORS = [
  [0, 0.5],
  [0, 0.5],
  [Math.log(0.53), 0.15],
  [Math.log(0.32), 0.15],
  [0, 10],
  [Math.log(0.11), 0.3],
  [0, 0.2],
  [0, 0.2],
  [0.15, 0.12],
  [0, 0.2],
  [0, 0.2],
  [0.35, 0.2],
  [Math.log(0.2), 0.4],
] as const;
/** In levels. Chroma is coarse and bleeds, so it counts for less. */
const NOISE = { luma: 6, chroma: 12 };
/** Chroma's edges are this much softer than luma's. */
const CHROMA_BLUR = 2;
/** Neighbouring samples share their errors, which the fit does not know. */
const SHARED_ERROR = 2.5;

const inside = (depth: number): number => {
  const x = clamp(depth, -1, 1);
  return 0.5 + x * (0.75 - 0.25 * x * x);
};

export function outlineOf({ centre, ballPx, lattice, seen, under }: CloseUp): BallOutline {
  const samples = Array.from({ length: lattice.columns * lattice.rows }, (_, n) => ({
    at: 3 * n,
    u: (lattice.left + (n % lattice.columns) * lattice.step - centre.u) / ballPx,
    v: (lattice.top + Math.floor(n / lattice.columns) * lattice.step - centre.v) / ballPx,
  })).filter(({ u, v }) => Math.hypot(u, v) < FITTED_BALLS);

  const weigh = (x: Float64Array, out: Float64Array): void => {
    const [a, b, blur, soft] = [AT.long, AT.short, AT.blur, AT.soft].map((i) => Math.exp(x[i]!)) as number[] & {
      length: 4;
    };
    const [cos, sin] = [Math.cos(x[AT.angle]!), Math.sin(x[AT.angle]!)];
    /** How far a point is inside the ellipse, to first order. */
    const depthOf = (du: number, dv: number): number => {
      const s = (du * cos + dv * sin) / a!;
      const n = (dv * cos - du * sin) / b!;
      const radius = Math.sqrt(s * s + n * n + 1e-9);
      return ((1 - radius) * radius) / Math.sqrt((s / a!) ** 2 + (n / b!) ** 2 + 1e-9);
    };
    let next = 0;
    for (const [usual, spread] of PRIORS) out[next] = (x[next++]! - usual) / spread;
    for (const { at, u, v } of samples) {
      const du = u - x[AT.u]!;
      const dv = v - x[AT.v]!;
      const depth = depthOf(du, dv);
      const lit = 1 - x[AT.depth]! * inside(depthOf(du - x[AT.offset]!, dv - x[AT.offset + 1]!) / soft!);
      const rim = Math.min(1 - depth / b!, 1) ** 2;
      const shade = 1 + (x[AT.tilt]! * du + x[AT.tilt + 1]! * dv) / b! - x[AT.rim]! * rim;
      for (let k = 0; k < 3; k++) {
        const ball = inside(depth / (k === 0 ? blur! : CHROMA_BLUR * blur!));
        const model = (1 - ball) * lit * under[at + k]! + ball * shade * x[AT.colour + k]!;
        const error = (seen[at + k]! - model) / (k === 0 ? NOISE.luma : NOISE.chroma);
        out[next++] = error * error < 1 ? error : softened(error, 3) / softened(1, 3);
      }
    }
  };

  const core = samples.filter(({ u, v }) => Math.hypot(u, v) < 0.25);
  const colour = [0, 1, 2].map((k) => median(core.map(({ at }) => seen[at + k]!)) || 0);
  const count = PRIORS.length + 3 * samples.length;
  const fits = [0, 1, 2].map((third) => {
    const start = Float64Array.from([...PRIORS.map(([usual]) => usual), ...colour]).with(
      AT.angle,
      (third * Math.PI) / 3,
    );
    return findMode(weigh, start, count);
  });
  const best = maxBy(fits, (fit) => -misfit(fit)) ?? fits[0]!;
  const change = samples.reduce((sum, { at }) => {
    const [y, u, v] = [0, 1, 2].map((k) => (seen[at + k]! - under[at + k]!) / (k === 0 ? NOISE.luma : NOISE.chroma));
    return sum + softened(y!, 3) ** 2 + softened(u!, 3) ** 2 + softened(v!, 3) ** 2;
  }, 0);

  const pixelAt = (u: number, v: number): Pixel => ({ u: centre.u + u * ballPx, v: centre.v + v * ballPx });
  return {
    centre: pixelAt(best.x[AT.u]!, best.x[AT.v]!),
    explained: 1 - misfit(best) / (change || 1),
    lengthPx: 2 * ballPx * Math.exp(Math.max(best.x[AT.long]!, best.x[AT.short]!)),
    widthPx: 2 * ballPx * Math.exp(Math.min(best.x[AT.long]!, best.x[AT.short]!)),
    tip(way) {
      const reach = (x: Float64Array): number => tipOf(x, way).u * way.u + tipOf(x, way).v * way.v;
      const nudged = deviations(best).map((step) => reach(best.x.map((value, i) => value + step[i]!)) - reach(best.x));
      // Another start that ended nearly as well, but elsewhere, is a doubt too.
      const rivals = fits.filter((fit) => misfit(fit) < 1.1 * misfit(best)).map(({ x }) => reach(x) - reach(best.x));
      const { u, v } = tipOf(best.x, way);
      return { pixel: pixelAt(u, v), errorPx: ballPx * Math.hypot(SHARED_ERROR * Math.hypot(...nudged), ...rivals) };
    },
  };
}

const misfit = ({ residuals }: Mode): number => residuals.reduce((sum, error) => sum + error * error, 0);

function tipOf(x: Float64Array, way: Pixel): Pixel {
  const [cos, sin] = [Math.cos(x[AT.angle]!), Math.sin(x[AT.angle]!)];
  const [a, b] = [Math.exp(x[AT.long]!), Math.exp(x[AT.short]!)];
  const [s, n] = [a * (way.u * cos + way.v * sin), b * (way.v * cos - way.u * sin)];
  const [along, across] = [(a * s) / Math.hypot(s, n), (b * n) / Math.hypot(s, n)];
  return { u: x[AT.u]! + along * cos - across * sin, v: x[AT.v]! + along * sin + across * cos };
}
