// Measures what surrounds the yard lines: the goal lines' stripe, the end zones and the walls.
import { dot, maxBy, mean, median, peakOffset, steps } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import type { Camera } from '../camera.ts';
import type { Plane } from '../plane.ts';
import type { Field } from '../table.ts';
import { mmPerYard } from '../units.ts';
import { type Colour, colourProfile, difference } from './colour.ts';
import { type Extent, LEAST_RISE, reader, stripeIn } from './marks.ts';
import { type Cut, edgesOf, firstRise, profileOf } from './profile.ts';

const SAMPLES = 61;

/** Reads outward from the goal line at one end (-1 is the left), between two distances behind it. */
export function behindGoalLine(field: Extent, end: number, fromMm: number, toMm: number): Cut {
  const goalLine = end < 0 ? 0 : field.lengthMm;
  const span = [-field.widthMm / 2, field.widthMm / 2] as const;
  return { axis: 'x', from: goalLine + end * fromMm, to: goalLine + end * toMm, span, samples: SAMPLES };
}

export const depthBehind = (field: Extent, x: number): number => Math.max(-x, x - field.lengthMm);

/** Where neither goal line stands out from its end zone, the 50 stands in. */
export function stripeWidth(paint: Plane, camera: Camera, field: Extent): number {
  const reach = 2 * mmPerYard(field);
  const widthAt = (x: number): number[] => {
    const cut = { ...behindGoalLine(field, 1, 0, 0), from: x - reach, to: x + reach };
    const stripe = stripeIn(edgesOf(profileOf(camera, reader(paint), cut)), reach);
    return stripe ? [stripe.widthMm] : [];
  };
  const goalLines = [0, field.lengthMm].flatMap(widthAt);
  return goalLines.length > 0
    ? mean(goalLines)
    : median(steps(0.1, 0.9, 0.1).flatMap((share) => widthAt(share * field.lengthMm)));
}

/** Ten yards by the rules, but boards are printed to fit their frames. */
export function endZoneDepth(paint: Plane, camera: Camera, field: Extent): number {
  const yard = mmPerYard(field);
  const depths = [-1, 1].flatMap((end) => {
    const edge = firstRise(
      edgesOf(profileOf(camera, reader(paint), behindGoalLine(field, end, 6 * yard, 12 * yard))),
      2 * LEAST_RISE,
    );
    return edge ? depthBehind(field, edge.mm) : [];
  });
  return maxBy(depths, (depth) => -Math.abs(depth - 10 * yard)) ?? 10 * yard;
}

/** No board has a wider margin. */
const WIDEST_MARGIN_MM = 110;
/** The margin assumed, and its error, where no wall can be seen. */
const USUAL_MARGIN_MM = 25;
/** A wall's foot is found to about a pixel of colour. */
const LEAST_WALL_ERROR_MM = 0.5;

/** Opposite margins match on a factory board, so each pair checks, or stands in for, the other. */
export function findWalls(picture: Picture, camera: Camera, field: Extent, endZoneMm: number): Field['walls'] {
  const half = field.widthMm / 2;
  const ends = [-1, 1].map((end) =>
    marginWidth(picture, camera, behindGoalLine(field, end, endZoneMm, endZoneMm + WIDEST_MARGIN_MM)),
  );
  const sides = [-1, 1].map((side) => {
    const cut = { from: side * half, to: side * (half + WIDEST_MARGIN_MM), samples: SAMPLES };
    return marginWidth(picture, camera, { axis: 'y', span: [-endZoneMm, field.lengthMm + endZoneMm], ...cut });
  });
  const settle = ([a, b]: (number | undefined)[]): [number, number, number] => {
    if (a !== undefined && b !== undefined) return [a, b, LEAST_WALL_ERROR_MM + Math.abs(a - b) / 2];
    const one = a ?? b;
    return one === undefined
      ? [USUAL_MARGIN_MM, USUAL_MARGIN_MM, USUAL_MARGIN_MM]
      : [one, one, 4 * LEAST_WALL_ERROR_MM];
  };
  const [[left, right, endError], [top, bottom, sideError]] = [settle(ends), settle(sides)];
  return {
    left: -endZoneMm - left,
    right: field.lengthMm + endZoneMm + right,
    top: -half - top,
    bottom: half + bottom,
    errorMm: Math.max(endError, sideError),
  };
}

/** Steps of half a pixel that an edge takes to settle. Colour is stored at half size, so its edges are this broad. */
const EDGE_STEPS = 4;
/** In levels of `Colour`: the least change that is a new material rather than noise. */
const LEAST_CHANGE = 5;
/** Paint that gives way to the margin's colour again within this is a line on the margin, not a wall. */
const WIDEST_TRIM_MM = 6;

/**
 * From a boundary line's inner edge to the foot of the wall. Going outward there is the line, the margin, perhaps the
 * wall's shadow, and the wall. A shadow only darkens a colour, so the foot is the first edge that does anything else;
 * on a wall of the margin's own hue it is the sharpest edge, since a lamp's shadow is soft.
 */
function marginWidth(picture: Picture, camera: Camera, cut: Cut): number | undefined {
  const { colours, mmAt } = colourProfile(picture, camera, cut);
  const sharpness = (i: number): number => Math.hypot(...difference(colours[i + 1]!, colours[i - 1]!));
  const change = (i: number): number => Math.hypot(...difference(colours[i + EDGE_STEPS]!, colours[i - EDGE_STEPS]!));
  const edges = steps(EDGE_STEPS, colours.length - EDGE_STEPS - 1).filter(
    (i) => change(i) > LEAST_CHANGE && steps(i - 3, i + 3).every((j) => !(sharpness(j) > sharpness(i))),
  );
  const lineEnd = edges.find((i) => colours[i + EDGE_STEPS]![0] < 0.85 * colours[Math.max(1, i - EDGE_STEPS)]![0]) ?? 0;
  const beyond = edges.filter((i) => i > lineEnd + 2 * EDGE_STEPS);
  const trimSteps = Math.round(WIDEST_TRIM_MM / Math.abs(mmAt(1) - mmAt(0)));
  const margin = colours[lineEnd + 2 * EDGE_STEPS];
  if (!margin) return undefined;
  const isNew = (i: number): boolean => colours[i] !== undefined && notShadow(margin, colours[i]) > LEAST_CHANGE;
  const first = beyond.find((i) => isNew(i + EDGE_STEPS) && steps(i + EDGE_STEPS, i + trimSteps).every(isNew));
  if (first === undefined) return undefined;
  const sharp = beyond.find(
    (i) =>
      i < first &&
      sharpness(i) > 0.4 * change(i) &&
      change(i) > 0.25 * Math.hypot(...margin) &&
      !isNew(i + EDGE_STEPS) &&
      !isNew(i - EDGE_STEPS),
  );
  const foot = sharp ?? first;
  return Math.abs(mmAt(foot + peakOffset(sharpness(foot - 1), sharpness(foot), sharpness(foot + 1))) - cut.from);
}

/** How far `seen` is from any darkening of `lit`, or from the little lightening that glare and vignetting give. */
function notShadow(lit: Colour, seen: Colour): number {
  const share = Math.min(1.15, dot(lit, seen) / dot(lit, lit));
  return Math.hypot(...seen.map((level, i) => level - share * lit[i]!));
}
