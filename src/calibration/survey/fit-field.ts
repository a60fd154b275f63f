// From four rough corners to a camera fitted to every painted line, and a verdict on how well they agree.
import { mean, rms, steps } from '../../maths/statistics.ts';
import { type Camera, pixelsPerMm } from '../camera.ts';
import { fitCamera, type Landmark, marksAt, missMm, overheadCamera, type Priors } from '../camera-fit.ts';
import type { Plane } from '../plane.ts';
import { cornersOf } from '../table.ts';
import { mmPerYard, type Pixel, pixelsApart } from '../units.ts';
import { type Slip, slipOf } from './goal-lines.ts';
import { type Extent, GAPS, linesAcross, STATIONS, sidelineMarks, yardLineMarks } from './marks.ts';

export interface FieldFit {
  readonly camera: Camera;
  /** With the width that the picture shows. */
  readonly field: Extent;
  /** The marks that lie on their lines. */
  readonly marks: readonly Landmark[];
  /** Their root-mean-square distance from those lines. */
  readonly errorMm: number;
  /** Of the 21 from goal line to goal line. */
  readonly linesFound: number;
  readonly slip: Slip;
}

/** How far each pass looks. The first allows for hasty corners and a lens still unknown, short of the next line. */
const REACHES_YARDS = [1.6, 0.8, 0.3];
/** A mark further than this from its line is a digit or a logo. */
const ON_LINE_YARDS = 0.3;
/** A line is found when this share of it is. */
const FOUND_SHARE = 0.4;
/** Boards ruled only every ten yards have eleven, and two of them may be lost against the end zones. */
const LEAST_LINES = 9;

/** As shares of the field's width: the most a tape could be out, and an error so large as to say nothing. */
const BELIEVABLE_WIDTH = 0.01;
export const FREE_WIDTH = 0.3;

/** Puts corners in the order of `cornersOf`: with the longer sides as sidelines first, then the other way. */
export function cornerOrders(corners: readonly Pixel[]): Pixel[][] {
  const middle = { u: mean(corners.map(({ u }) => u)), v: mean(corners.map(({ v }) => v)) };
  const bearing = ({ u, v }: Pixel): number => Math.atan2(v - middle.v, u - middle.u);
  const clockwise = corners.toSorted((a, b) => bearing(a) - bearing(b));
  const from = (first: number): Pixel[] => steps(0, 3).map((i) => clockwise[(first + i) % 4]!);
  const sidelines = ([a, b, c, d]: Pixel[]): number => pixelsApart(a!, b!) + pixelsApart(c!, d!);
  return [0, 1]
    .map((first) => {
      // `x` runs to the right, or downward when the field stands upright in the picture.
      const { u, v } = lengthwise(from(first));
      return from((Math.abs(u) >= Math.abs(v) ? u : v) > 0 ? first : first + 2);
    })
    .sort((a, b) => sidelines(b) - sidelines(a));
}

const lengthwise = ([a, b, c, d]: readonly Pixel[]): Pixel => ({
  u: (b!.u + c!.u - a!.u - d!.u) / 2,
  v: (b!.v + c!.v - a!.v - d!.v) / 2,
});

/** Undefined when the paint does not bear the corners out. */
export function fitField(paint: Plane, corners: readonly Pixel[], given: Extent, priors: Priors): FieldFit | undefined {
  const rough = cameraFromCorners(paint, corners, given);
  let { camera } = rough;
  let field = { ...given, widthMm: given.widthMm * rough.stretch };
  let marks: Landmark[] = [];
  const atWidth = (widthMm: number): Landmark[] =>
    marks.map((mark) => (mark.axis === 'y' ? { ...mark, mm: (Math.sign(mark.mm) * widthMm) / 2 } : mark));
  for (const reach of REACHES_YARDS) {
    if (!isPlausible(camera, field)) return undefined;
    marks = [...yardLineMarks(paint, camera, field, reach), ...sidelineMarks(paint, camera, field, reach)];
    if (marks.length < LEAST_LINES * STATIONS * FOUND_SHARE) return undefined;
    // A measured width that the picture plainly contradicts would only bend the camera.
    const believed = Math.abs(field.widthMm / given.widthMm - 1) < BELIEVABLE_WIDTH;
    const { widthMm } = believed ? given : field;
    const start = raised(camera, priors.heightMm ?? camera.position.z);
    const fit = fitCamera(start, atWidth(widthMm), believed ? priors : { ...priors, widthError: FREE_WIDTH });
    camera = fit.camera;
    field = { ...given, widthMm: widthMm * fit.stretch };
  }
  return isPlausible(camera, field) ? judge(paint, camera, field, atWidth(field.widthMm)) : undefined;
}

/** Four corners cannot also give a lens or be trusted over the tape, so this fit leaves the width free. */
function cameraFromCorners(
  paint: Plane,
  corners: readonly Pixel[],
  field: Extent,
): { camera: Camera; stretch: number } {
  const { u, v } = lengthwise(corners);
  const along = { u: u / field.lengthMm, v: v / field.lengthMm };
  const points = cornersOf(field);
  const start = overheadCamera(paint, { pixel: corners[0]!, point: points[0]!, along });
  return fitCamera(
    start,
    points.flatMap((point, i) => marksAt(corners[i]!, point)),
    { widthError: FREE_WIDTH },
  );
}

/** Nearly the same picture from another height. */
function raised(camera: Camera, z: number): Camera {
  const ratio = z / camera.position.z;
  const lens = { focal: camera.focal * ratio, k1: camera.k1 * ratio ** 2, k2: camera.k2 * ratio ** 4 };
  return { ...camera, ...lens, position: { ...camera.position, z } };
}

/** A field under 100 pixels long, or ten times the picture, is a fit gone astray. */
function isPlausible(camera: Camera, field: Extent): boolean {
  const lengths = cornersOf(field).map((corner) => pixelsPerMm(camera, corner) * field.lengthMm);
  return (
    field.widthMm > field.lengthMm / 5 &&
    lengths.every((px) => px > 100 && px < 10 * Math.max(camera.width, camera.height))
  );
}

function judge(paint: Plane, camera: Camera, field: Extent, all: readonly Landmark[]): FieldFit | undefined {
  const yard = mmPerYard(field);
  const marks = all.filter((mark) => Math.abs(missMm(camera, mark)) < ON_LINE_YARDS * yard);
  const count = (axis: 'x' | 'y', mm: number): number =>
    marks.filter((mark) => mark.axis === axis && Math.abs(mark.mm - mm) < yard).length;
  const linesFound = steps(0, 100, 100 / GAPS).filter(
    (yards) => count('x', yards * yard) >= FOUND_SHARE * STATIONS,
  ).length;
  // A row of numbers or the board's rim makes as straight an edge, but the yard lines end only at a sideline.
  const sidelines = [-1, 1].every((side) => {
    const y = (side * field.widthMm) / 2;
    const lines = (from: number, to: number): number =>
      linesAcross(paint, camera, field, [y + side * from * yard, y + side * to * yard]);
    return count('y', y) >= FOUND_SHARE * 2 * GAPS && lines(-4, -1.5) > 2 * lines(1.5, 5);
  });
  if (linesFound < LEAST_LINES || !sidelines) return undefined;
  const errorMm = rms(marks.map((mark) => missMm(camera, mark)));
  return { camera, field, marks, errorMm, linesFound, slip: slipOf(paint, camera, field) };
}
