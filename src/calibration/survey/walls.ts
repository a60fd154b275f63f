import { dot, maxBy, peakOffset, steps } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import type { Camera } from '../camera.ts';
import type { Field } from '../table.ts';
import { behindGoalLine, type EndZone, SAMPLES } from './borders.ts';
import { type Colour, colourProfile, difference } from './colour.ts';
import { type Margin, settleMargins, USUAL_MARGIN_MM } from './margins.ts';
import type { Extent } from './marks.ts';
import type { Cut } from './profile.ts';

/** No board has a wider margin. */
const WIDEST_MARGIN_MM = 110;

export function findWalls(picture: Picture, camera: Camera, field: Extent, endZone: EndZone): Field['walls'] {
  const endZoneMm = endZone.mm;
  const half = field.widthMm / 2;
  const { x, y, z } = camera.position;
  const ends = [-1, 1].map((end) => ({
    seen: marginOf(picture, camera, behindGoalLine(field, end, endZoneMm, endZoneMm + WIDEST_MARGIN_MM)),
    camera: { outMm: end * (x - field.lengthMm / 2) - field.lengthMm / 2 - endZoneMm, upMm: z },
  }));
  const sides = [-1, 1].map((side) => {
    const cut = { from: side * half, to: side * (half + WIDEST_MARGIN_MM), samples: SAMPLES };
    return {
      seen: marginOf(picture, camera, { axis: 'y', span: [-endZoneMm, field.lengthMm + endZoneMm], ...cut }),
      camera: { outMm: side * y - half, upMm: z },
    };
  });
  const [[left, right, endError], [top, bottom, sideError]] = [settleMargins(ends), settleMargins(sides)];
  // From an end line guessed too deep, the wall passes for the line and its rim for the wall, alike at both ends.
  const errors = endZone.isGuessed
    ? { errorMm: sideError, endErrorMm: Math.max(endError, sideError, USUAL_MARGIN_MM) }
    : { errorMm: Math.max(endError, sideError) };
  return {
    left: -endZoneMm - left,
    right: field.lengthMm + endZoneMm + right,
    top: -half - top,
    bottom: half + bottom,
    ...errors,
  };
}

/** Steps of half a pixel that an edge takes to settle. Colour is stored at half size, so its edges are this broad. */
const EDGE_STEPS = 4;
/** In levels of `Colour`: the least change that is a new material rather than noise. */
const LEAST_CHANGE = 5;
/** Paint that gives way to the margin's colour again within this is a line on the margin, not a wall. */
const WIDEST_TRIM_MM = 6;

/** A wall's inner face, seen from overhead, is narrower than this, and a margin with room for a base is wider. */
const WIDEST_FACE_MM = 11;
/** The profile starts this far inside the boundary line, to see which way the line differs from the field. */
const LEAD_IN_MM = 4;

/**
 * Going outward there is the boundary line, the margin, perhaps the wall's shadow, and the wall. A shadow only darkens
 * a colour, so the foot is the first edge that does anything else, or that is too sharp to be a lamp's shadow.
 */
function marginOf(picture: Picture, camera: Camera, cut: Cut): Margin | undefined {
  const { colours, mmAt } = colourProfile(picture, camera, {
    ...cut,
    from: cut.from - LEAD_IN_MM * Math.sign(cut.to - cut.from),
  });
  const stepMm = Math.abs(mmAt(1) - mmAt(0));
  const across = (i: number, reach: number): Colour =>
    difference(colours[Math.min(colours.length - 1, i + reach)]!, colours[Math.max(0, i - reach)]!);
  const sharpness = (i: number): number => Math.hypot(...across(i, 1));
  const change = (i: number): number => Math.hypot(...across(i, EDGE_STEPS));
  const widthAt = (i: number): number =>
    (i + peakOffset(sharpness(i - 1), sharpness(i), sharpness(i + 1))) * stepMm - LEAD_IN_MM;
  const inner = Math.round(LEAD_IN_MM / stepMm);
  const faint = steps(inner + 2, colours.length - EDGE_STEPS - 1).filter(
    (i) =>
      Math.max(change(i), sharpness(i)) > LEAST_CHANGE / 2 &&
      steps(i - 2, i + 2).every((j) => !(sharpness(j) > sharpness(i))),
  );
  const edges = faint.filter((i) => Math.max(change(i), sharpness(i)) > LEAST_CHANGE);
  const isLineDark = across(inner, 1)[0] < -LEAST_CHANGE;
  const lineEnd = edges.find((i) => across(i, 1)[0] * (isLineDark ? 1 : -1) > LEAST_CHANGE);
  const margin = lineEnd === undefined ? undefined : colours[lineEnd + 2 * EDGE_STEPS];
  if (lineEnd === undefined || !margin) return undefined;

  const isNew = (i: number): boolean => colours[i] !== undefined && notShadow(margin, colours[i]) > LEAST_CHANGE;
  const staysNew = (i: number): boolean =>
    isNew(i + EDGE_STEPS) && steps(i + EDGE_STEPS, i + WIDEST_TRIM_MM / stepMm).every(isNew);
  const isSharpDarkening = (i: number): boolean =>
    sharpness(i) > 0.4 * change(i) &&
    change(i) > 0.25 * Math.hypot(...margin) &&
    !isNew(i + EDGE_STEPS) &&
    !isNew(i - EDGE_STEPS);
  const first = edges.find((i) => i > lineEnd + EDGE_STEPS && (staysNew(i) || isSharpDarkening(i)));
  if (first === undefined) return undefined;
  // A narrow shadow's soft edge comes just before the wall's sharp one.
  const foot = maxBy(
    edges.filter((i) => i >= first && i <= first + EDGE_STEPS + 1),
    sharpness,
  )!;
  // A broad border can run right to the wall, and what was taken for the margin is then the wall's face.
  const isAllBorder = widthAt(lineEnd) > WIDEST_FACE_MM && widthAt(foot) - widthAt(lineEnd) < WIDEST_FACE_MM;
  return { widthMm: widthAt(isAllBorder ? lineEnd : foot), edgesMm: faint.map(widthAt) };
}

/** How far `seen` is from any darkening of `lit`, or from the little lightening that glare and vignetting give. */
function notShadow(lit: Colour, seen: Colour): number {
  const share = Math.min(1.15, dot(lit, seen) / dot(lit, lit));
  return Math.hypot(...seen.map((level, i) => level - share * lit[i]!));
}
