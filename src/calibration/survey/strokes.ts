// Traces the thin, light, nearly straight marks in a picture, knowing nothing yet about the field.
import { maxBy, peakOffset, steps } from '../../maths/statistics.ts';
import { type Plane, sample, smooth } from '../plane.ts';
import { type Pixel, pixelsApart } from '../units.ts';

/** Points along a mark, in order. */
export type Stroke = readonly Pixel[];

/** A line must be lighter than the paint this far to either side. */
const FLANK_PX = 2.5;
/** In grey levels: above a sensor's noise, and below a line a third of a pixel wide. */
const LEAST_CONTRAST = 7;
/** A stroke ends where its contrast falls to this share of what it has been, for more than a few steps. */
const FADED = 0.35;
const MAX_MISSED_STEPS = 3;
const STEP_PX = 2;
/** The heading is the chord over this many steps, which carries a stroke straight through a crossing. */
const HEADING_STEPS = 10;
/** Shorter ones are hash marks and lettering. */
const LEAST_LENGTH_PX = 24;
const SEED_SPACING_PX = 10;

export const lengthOf = (stroke: Stroke): number => pixelsApart(stroke[0]!, stroke.at(-1)!);

/** Longest first. */
export function findStrokes(paint: Plane): Stroke[] {
  const plane = smooth(paint);
  const { width, height } = plane;
  const traced = new Uint8Array(width * height);
  const strokes: Stroke[] = [];
  const seed = (u: number, v: number, across: Pixel): void => {
    if (traced[v * width + u] || !(ridge(plane, u, v, across) > LEAST_CONTRAST)) return;
    const heading = headingAt(plane, u, v);
    const back = trace(plane, { u, v }, { u: -heading.u, v: -heading.v });
    const stroke = [...back.reverse(), ...trace(plane, { u, v }, heading)];
    if (stroke.length === 0 || lengthOf(stroke) < LEAST_LENGTH_PX) return;
    const cells = stroke.map((point) => Math.round(point.v) * width + Math.round(point.u));
    if (cells.filter((cell) => traced[cell]).length > cells.length / 2) return;
    for (const cell of cells) for (const row of [-width, 0, width]) traced.fill(1, cell + row - 1, cell + row + 2);
    strokes.push(stroke);
  };
  for (const v of steps(3, height - 4, SEED_SPACING_PX)) for (let u = 3; u < width - 3; u++) seed(u, v, { u: 1, v: 0 });
  for (const u of steps(3, width - 4, SEED_SPACING_PX)) for (let v = 3; v < height - 3; v++) seed(u, v, { u: 0, v: 1 });
  return strokes.sort((a, b) => lengthOf(b) - lengthOf(a));
}

/** How much lighter a place is than the lighter of its two flanks. */
export function ridge(plane: Plane, u: number, v: number, across: Pixel, flank = FLANK_PX): number {
  const [du, dv] = [across.u * flank, across.v * flank];
  return sample(plane, u, v) - Math.max(sample(plane, u + du, v + dv), sample(plane, u - du, v - dv));
}

/** The way in which the picture curves least, from its Hessian. */
function headingAt({ width, data }: Plane, u: number, v: number): Pixel {
  const at = (du: number, dv: number): number => data[(v + dv) * width + u + du]!;
  const uu = at(2, 0) + at(-2, 0) - 2 * at(0, 0);
  const vv = at(0, 2) + at(0, -2) - 2 * at(0, 0);
  const uv = at(1, 1) + at(-1, -1) - at(1, -1) - at(-1, 1);
  const angle = Math.atan2(2 * uv, uu - vv) / 2;
  return { u: Math.cos(angle), v: Math.sin(angle) };
}

function trace(plane: Plane, start: Pixel, firstHeading: Pixel): Pixel[] {
  const points: Pixel[] = [];
  let [here, heading, usual, missed] = [start, firstHeading, 0, 0];
  while (missed <= MAX_MISSED_STEPS && points.length * STEP_PX < plane.width + plane.height) {
    const across = { u: -heading.v, v: heading.u };
    const ahead = { u: here.u + heading.u * STEP_PX, v: here.v + heading.v * STEP_PX };
    const aside = (px: number): Pixel => ({ u: ahead.u + across.u * px, v: ahead.v + across.v * px });
    const level = (px: number): number => sample(plane, aside(px).u, aside(px).v);
    const lightest = maxBy([0, -0.5, 0.5], level) ?? 0;
    const next = aside(lightest + 0.5 * peakOffset(level(lightest - 0.5), level(lightest), level(lightest + 0.5)));
    const contrast = ridge(plane, next.u, next.v, across);
    if (!(contrast > Math.max(LEAST_CONTRAST / 2, FADED * usual))) {
      [here, missed] = [ahead, missed + 1];
      continue;
    }
    points.push(next);
    [here, missed, usual] = [next, 0, usual + (contrast - usual) / Math.min(points.length, HEADING_STEPS)];
    const behind = points.at(-HEADING_STEPS) ?? points[0]!;
    const chord = pixelsApart(behind, next);
    if (chord > 2 * STEP_PX) heading = { u: (next.u - behind.u) / chord, v: (next.v - behind.v) / chord };
  }
  return points;
}
