// Measures the painted lines near where a camera expects them.
import { maxBy, steps } from '../../maths/statistics.ts';
import { type Camera, pixelsPerMm, toPixel } from '../camera.ts';
import type { Landmark } from '../camera-fit.ts';
import { type Plane, sample } from '../plane.ts';
import type { Field } from '../table.ts';
import { mmPerYard, type Pixel } from '../units.ts';
import { type Edge, edgesOf, firstRise, profileOf } from './profile.ts';

export type Extent = Pick<Field, 'lengthMm' | 'widthMm'>;

/** The five-yard gaps between the goal lines. */
export const GAPS = 20;
/** Each yard line is measured at this many places, and each sideline twice a gap. */
export const STATIONS = 16;
/** In grey levels a pixel. Averaging along the line leaves noise well below it. */
export const LEAST_RISE = 3;
/** The broadest goal line. */
const WIDEST_STRIPE_YARDS = 1.3;
/** Room in a profile for the blur on either side of an edge. */
const BLUR_PX = 3;

export const reader =
  (plane: Plane) =>
  ({ u, v }: Pixel): number =>
    sample(plane, u, v);

/** The clearest light stripe among some edges: a rise, then a fall. */
export function stripeIn(edges: readonly Edge[], widestMm: number): { middleMm: number; widthMm: number } | undefined {
  const pairs = edges.flatMap((up) =>
    edges
      .filter((down) => down.mm > up.mm && down.mm - up.mm < widestMm)
      .map((down) => ({ up, down, contrast: Math.min(up.rise, -down.rise) })),
  );
  const best = maxBy(pairs, ({ contrast }) => contrast);
  if (!best || best.contrast < LEAST_RISE) return undefined;
  return { middleMm: (best.up.mm + best.down.mm) / 2, widthMm: best.down.mm - best.up.mm };
}

/** The middle of each yard line and goal line, within `reachYards` of where `camera` has it. */
export function yardLineMarks(paint: Plane, camera: Camera, field: Extent, reachYards: number): Landmark[] {
  const yard = mmPerYard(field);
  const stationMm = (field.widthMm - 2 * yard) / STATIONS;
  return steps(0, 100, 100 / GAPS).flatMap((yards) =>
    steps(0, STATIONS - 1).flatMap((station): Landmark[] => {
      const [x, y] = [yards * yard, (station + 0.5 - STATIONS / 2) * stationMm];
      const blurMm = BLUR_PX / pixelsPerMm(camera, { x, y });
      const reach = (reachYards + WIDEST_STRIPE_YARDS / 2) * yard + blurMm;
      const span = [y - stationMm / 2, y + stationMm / 2] as const;
      const profile = profileOf(camera, reader(paint), { axis: 'x', from: x - reach, to: x + reach, span, samples: 9 });
      const stripe = stripeIn(edgesOf(profile), Math.max(WIDEST_STRIPE_YARDS * yard, blurMm));
      return stripe ? [{ pixel: toPixel(camera, { x: stripe.middleMm, y }), axis: 'x', mm: x }] : [];
    }),
  );
}

/** How many yard lines are painted between two distances from the long centre line. */
export function linesAcross(paint: Plane, camera: Camera, field: Extent, span: readonly [number, number]): number {
  const yard = mmPerYard(field);
  return steps(5 * yard, 95 * yard, 5 * yard).filter((x) => {
    const reach = WIDEST_STRIPE_YARDS * yard;
    const profile = profileOf(camera, reader(paint), { axis: 'x', from: x - reach, to: x + reach, span, samples: 7 });
    const near = edgesOf(profile).filter(({ mm }) => Math.abs(mm - x) < reach / 2);
    return stripeIn(near, reach) !== undefined;
  }).length;
}

/** The inner edge of each sideline, which is what a field's width is measured to, since they can be broad. */
export function sidelineMarks(paint: Plane, camera: Camera, field: Extent, reachYards: number): Landmark[] {
  const yard = mmPerYard(field);
  const stationMm = field.lengthMm / (2 * GAPS);
  return [-1, 1].flatMap((side) =>
    steps(stationMm / 2, field.lengthMm, stationMm).flatMap((x): Landmark[] => {
      const y = (side * field.widthMm) / 2;
      const reach = side * (reachYards * yard + BLUR_PX / pixelsPerMm(camera, { x, y }));
      const span = [x - stationMm / 2, x + stationMm / 2] as const;
      const profile = profileOf(camera, reader(paint), {
        axis: 'y',
        from: y - reach,
        to: y + reach,
        span,
        samples: 13,
      });
      const edge = firstRise(edgesOf(profile), LEAST_RISE);
      return edge ? [{ pixel: toPixel(camera, { x, y: edge.mm }), axis: 'y', mm: y }] : [];
    }),
  );
}
