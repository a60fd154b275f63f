// What no table and no camera can be. The ranges are far wider than any real one: they catch a slip in a file that was
// edited, not a poor fit.
import { Refusal } from '../refusal.ts';
import { type Camera, type Matrix3, pixelsPerMm, toPixel } from './camera.ts';
import { RANGES_MM } from './measurements.ts';
import { cornersOf, type Field, type Table } from './table.ts';

/** A calibration that is well formed, and describes something that cannot exist. */
export class ImpossibleTable extends Refusal {}

/** The focal length over the picture's longer side, for views from 147 degrees wide to 2. */
const FOCAL_SHARES = [0.15, 30] as const;
const FARTHEST_CAMERA_MM = 20_000;
/** Enough for a matrix rounded to three places. */
const ROTATION_ERROR = 0.005;
/** Any smaller, and the lines every 5 yards run together. */
const LEAST_FIELD_PX = 60;

type Range = [name: string, value: number | undefined, least: number, most: number];

function rangesOf({ field, camera }: Pick<Table, 'field' | 'camera'>): Range[] {
  const { lengthMm, widthMm, walls, goal } = field;
  const { width, height, position } = camera;
  // Nothing on a board lies farther outside its field than this.
  const margin = lengthMm / 4 + 200;
  const side = Math.max(width, height);
  return [
    ['field.lengthMm', lengthMm, ...RANGES_MM.lengthMm],
    ['field.widthMm', widthMm, lengthMm / 8, lengthMm * 1.5],
    ['field.stripeMm', field.stripeMm, 0.05, lengthMm / 20],
    ['field.endZoneMm', field.endZoneMm, lengthMm / 100, margin],
    ['field.walls.left', walls.left, -margin, 0],
    ['field.walls.right', walls.right, lengthMm, lengthMm + margin],
    ['field.walls.top', walls.top, -widthMm / 2 - margin, -0.45 * widthMm],
    ['field.walls.bottom', walls.bottom, 0.45 * widthMm, widthMm / 2 + margin],
    ['field.walls.errorMm', walls.errorMm, 0, margin],
    ['field.walls.endErrorMm', walls.endErrorMm, 0, margin],
    ['field.goal.widthMm', goal.widthMm, ...RANGES_MM.goalWidthMm],
    ['field.goal.crossbarMm', goal.crossbarMm, ...RANGES_MM.crossbarMm],
    ['field.goal.behindGoalLineMm', goal.behindGoalLineMm, 0, margin],
    ['camera.focal', camera.focal, side * FOCAL_SHARES[0], side * FOCAL_SHARES[1]],
    ['camera.centre.u', camera.centre.u, -width, 2 * width],
    ['camera.centre.v', camera.centre.v, -height, 2 * height],
    ['camera.position.x', position.x, -FARTHEST_CAMERA_MM, FARTHEST_CAMERA_MM],
    ['camera.position.y', position.y, -FARTHEST_CAMERA_MM, FARTHEST_CAMERA_MM],
    ['camera.position.z', position.z, 50, FARTHEST_CAMERA_MM],
  ];
}

/** The rows are at right angles and one long, and left-handed, since the board's z points up at the camera. */
function isRotation(r: Matrix3): boolean {
  const dot = (i: number, j: number): number => r[i]! * r[j]! + r[i + 1]! * r[j + 1]! + r[i + 2]! * r[j + 2]!;
  const determinant =
    r[0] * (r[4] * r[8] - r[5] * r[7]) - r[1] * (r[3] * r[8] - r[5] * r[6]) + r[2] * (r[3] * r[7] - r[4] * r[6]);
  const rows = [0, 3, 6];
  return (
    determinant < 0 && rows.every((i) => rows.every((j) => Math.abs(dot(i, j) - Number(i === j)) < ROTATION_ERROR))
  );
}

/** Numbers that are each in range can still describe a camera that cannot see the field. */
function viewProblem(field: Field, camera: Camera): string | undefined {
  const { rotation: r, position, centre } = camera;
  if (!isRotation(r)) return 'camera.rotation is not a rotation';
  const corners = cornersOf(field);
  const middle = { x: field.lengthMm / 2, y: 0 };
  const pinhole = { ...camera, k1: 0, k2: 0 };
  const { u, v } = toPixel(pinhole, middle);
  const isInFront = corners.every(({ x, y }) => r[6] * (x - position.x) + r[7] * (y - position.y) > r[8] * position.z);
  if (!isInFront || !(u >= 0 && v >= 0 && u <= camera.width && v <= camera.height))
    return 'camera.position, camera.rotation and camera.centre put the field outside the picture';
  if (pixelsPerMm(pinhole, middle) * field.lengthMm < LEAST_FIELD_PX)
    return 'camera.position and camera.focal make the field too small to see';
  for (const corner of corners) {
    const pixel = toPixel(pinhole, corner);
    const r2 = ((pixel.u - centre.u) ** 2 + (pixel.v - centre.v) ** 2) / camera.focal ** 2;
    const scale = 1 + r2 * (camera.k1 + r2 * camera.k2);
    if (!(scale > 0.5 && scale < 2)) return 'camera.k1 and camera.k2 bend the picture more than any lens';
  }
  return undefined;
}

/** `source` names the calibration in the refusal. */
export function checkPossible(table: Pick<Table, 'field' | 'camera'>, source: string): void {
  const short = (value: number): number => Number(value.toPrecision(4));
  const [outOfRange] = rangesOf(table).flatMap(([name, value, least, most]) =>
    value === undefined || (value >= least && value <= most)
      ? []
      : [`${name} is ${short(value)}, and must be from ${short(least)} to ${short(most)}`],
  );
  const problem = outOfRange ?? viewProblem(table.field, table.camera);
  if (problem) throw new ImpossibleTable(`${source} is impossible: ${problem}. Calibrate the table again.`);
}
