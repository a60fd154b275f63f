// Measures what surrounds the yard lines: the goal lines' stripe and the end zones.
import { maxBy, mean, median, steps } from '../../maths/statistics.ts';
import type { Camera } from '../camera.ts';
import type { Plane } from '../plane.ts';
import { mmPerYard } from '../units.ts';
import { type Extent, LEAST_RISE, reader, stripeIn } from './marks.ts';
import { type Cut, edgesOf, firstRise, profileOf } from './profile.ts';

/** Along a whole side, so that lettering and posts are outvoted. */
export const SAMPLES = 61;

/** Reads outward from the goal line at one end (-1 is the left), between two distances behind it. */
export function behindGoalLine(field: Extent, end: number, fromMm: number, toMm: number): Cut {
  const goalLine = end < 0 ? 0 : field.lengthMm;
  const span = [-field.widthMm / 2, field.widthMm / 2] as const;
  return { axis: 'x', from: goalLine + end * fromMm, to: goalLine + end * toMm, span, samples: SAMPLES };
}

export const depthBehind = (field: Extent, x: number): number => Math.max(-x, x - field.lengthMm);

/** A goal line that merges with its end zone is taken to be as wide as the other, or as a yard line. */
export function stripeWidth(paint: Plane, camera: Camera, field: Extent): number {
  const reach = 2 * mmPerYard(field);
  const widthAt = (x: number): number[] => {
    const cut = { ...behindGoalLine(field, 1, 0, 0), from: x - reach, to: x + reach };
    const stripe = stripeIn(edgesOf(profileOf(camera, reader(paint), cut)), reach);
    return stripe ? [stripe.widthMm] : [];
  };
  const yardLine = median(steps(0.1, 0.9, 0.1).flatMap((share) => widthAt(share * field.lengthMm)));
  const goalLines = [0, field.lengthMm].flatMap(widthAt).filter((width) => width > 0.9 * yardLine);
  return (goalLines.length > 0 ? mean(goalLines) : yardLine) || mmPerYard(field) / 3;
}

export interface EndZone {
  readonly mm: number;
  readonly isGuessed: boolean;
}

/** Ten yards by the rules, but boards are printed to fit their frames. A white end zone hides its end line. */
export function endZoneDepth(paint: Plane, camera: Camera, field: Extent): EndZone {
  const yard = mmPerYard(field);
  const depths = [-1, 1].flatMap((end) => {
    const edge = firstRise(
      edgesOf(profileOf(camera, reader(paint), behindGoalLine(field, end, 7 * yard, 11 * yard))),
      2 * LEAST_RISE,
    );
    return edge ? depthBehind(field, edge.mm) : [];
  });
  const seen = maxBy(depths, (depth) => -Math.abs(depth - 10 * yard));
  return { mm: seen ?? 10 * yard, isGuessed: seen === undefined };
}
