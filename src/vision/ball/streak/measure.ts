import { around, moved, type Region, toward } from '../../../calibration/pixels.ts';
import { type Pixel, pixelsApart } from '../../../calibration/units.ts';
import type { StudiedFrame } from '../search/history.ts';
import { type Capsule, fitCapsule, type Slack } from './capsule.ts';
import { type Cover, coverOf, NOISE, withoutShadow } from './cover.ts';
import { crop, latticeOver, medianCrop } from './crop.ts';
import { type BallLook, colourIn, type Detection } from './look.ts';

/** A frame, and the shots whose median shows what lay under the ball in it. */
export interface FrameInContext {
  readonly shot: StudiedFrame;
  readonly under: readonly StudiedFrame[];
}

/** Samples to a ball's length: a few to find it, more to measure it. */
const SAMPLES_A_BALL = { search: 5, measure: 12 };

const evenStep = (pixels: number): number => 2 * Math.max(1, Math.round(pixels / 2));

export const measuringStep = (ballPx: number): number =>
  ballPx < 1.7 * SAMPLES_A_BALL.measure ? 1 : evenStep(ballPx / SAMPLES_A_BALL.measure);

/** The crops that a streak like `expected` can be fitted in. */
export function cropsFor({ shot, under }: FrameInContext, expected: Capsule, ballPx: number) {
  const ends = [-0.65, 0.65].map((share) => moved(expected.centre, toward(expected.angle), share * expected.lengthPx));
  const lattice = latticeOver(around(ends, 1.5 * ballPx), measuringStep(ballPx), shot.frame);
  return { lattice, seen: crop(shot, lattice), under: medianCrop(under, lattice) };
}

/** Fits the streak at about `expected`, to a fraction of a pixel. */
export function measure(view: FrameInContext, look: BallLook, expected: Capsule, slack: Slack): Detection {
  const { lattice, seen, under } = cropsFor(view, expected, look.ballPx);
  const cover = withoutShadow(coverOf(lattice, seen, under, look.colour), look.colour, expected.peak);
  const fit = fitCapsule(cover, expected, slack, look.ballPx);
  const { index, time } = view.shot.frame;
  return { ...fit, frame: index, time, colour: colourIn(lattice, seen, under, fit, look.ballPx) };
}

/** A likely place stands this many standard deviations above the noise. */
const LEAST_STRENGTH = 3;

/** The `most` likeliest places in `region` for a streak with a cover of `peak`. */
export function likelyPlaces(
  view: FrameInContext,
  look: BallLook,
  region: Region,
  peak: number,
  most: number,
): Pixel[] {
  const lattice = latticeOver(region, evenStep(look.ballPx / SAMPLES_A_BALL.search), view.shot.frame);
  const cover = coverOf(lattice, crop(view.shot, lattice), medianCrop(view.under, lattice), look.colour);
  const scores = scoresOf(cover, peak, Math.max(1, Math.round(look.widthPx / 2 / lattice.step)));
  const found: { place: Pixel; score: number }[] = [];
  scores.forEach((score, at) => {
    if (score < LEAST_STRENGTH) return;
    const u = lattice.left + (at % lattice.columns) * lattice.step;
    found.push({ place: { u, v: lattice.top + Math.floor(at / lattice.columns) * lattice.step }, score });
  });
  const places: Pixel[] = [];
  const spacing = look.ballPx * (0.6 + 0.5 / peak);
  for (const { place } of found.sort((a, b) => b.score - a.score)) {
    if (places.length === most) break;
    if (places.every((other) => pixelsApart(other, place) > spacing)) places.push(place);
  }
  return places;
}

/** How much better a ball explains the square about each sample than no ball does, in standard deviations. */
function scoresOf({ columns, rows, share, contrast }: Cover, peak: number, reach: number): Float32Array {
  const faint = 0.25 * peak;
  const evidence = share.map((value, at) => {
    const noise = Math.hypot(NOISE / contrast[at]!, 0.2 * peak);
    return (Math.min(value, 1.3 * peak) - faint) / noise;
  });
  const sums = (values: Float32Array, step: number, count: number, place: (at: number) => number): Float32Array =>
    values.map((_, at) => {
      let sum = 0;
      const here = place(at);
      for (let n = Math.max(-reach, -here); n <= Math.min(reach, count - 1 - here); n++) sum += values[at + n * step]!;
      return sum / Math.sqrt(2 * reach + 1);
    });
  const alongRows = sums(evidence, 1, columns, (at) => at % columns);
  return sums(alongRows, columns, rows, (at) => Math.floor(at / columns));
}
