// A sighting with the lens taken out. Each pixel becomes the point of the surface on its line of sight, so that a
// ball at p, z above it, is seen at eye + (p − eye) · eye.z / (eye.z − z). Lengths are mm and times are ms.
import { type Camera, pixelsPerMm, toBoard } from '../../calibration/camera.ts';
import type { Field, Table } from '../../calibration/table.ts';
import type { Pixel, Point, Point3 } from '../../calibration/units.ts';
import type { Sighting, Streak } from '../ball/sighting.ts';
import type { Figure } from '../bases/figure.ts';
import { type Clock, regularClock } from './clock.ts';

export type Launch = 'throw' | 'kick';

/** Something seen on a line of sight. `row` runs from −½ to ½ along the way the sensor is read. */
export interface Mark extends Point {
  readonly row: number;
  /** One standard deviation along the streak, and across it. */
  readonly errorMm: number;
  readonly acrossMm: number;
}

/** One streak. */
export interface Glimpse {
  readonly frame: number;
  readonly timeMs: number;
  readonly middle: Mark;
  /** From its start to its end; `row` is a difference too. */
  readonly span: Mark;
  /** The unit vector along the streak. */
  readonly way: Point;
  readonly shadow: Mark | undefined;
}

export interface Scene {
  readonly eye: Point3;
  readonly walls: Field['walls'];
  readonly figures: readonly Figure[];
  readonly launch: Launch;
  /** Where the ball was seen waiting, if it was. */
  readonly origin: (Point & { readonly errorMm: number }) | undefined;
  readonly glimpses: readonly Glimpse[];
  /** The real time, in seconds, of 0 ms. */
  readonly zero: number;
  readonly clock: Clock;
  readonly radiusMm: number;
}

export interface Setting {
  readonly table: Table;
  readonly figures: readonly Figure[];
  readonly launch: Launch;
}

/** A ball is lit from one side and is not round, so even a sharp streak's middle is not quite its centre. */
const CENTRE_ERROR_MM = 0.3;
/** A tumbling ball lengthens its streak by up to the difference between its length and its width. */
const SPAN_ERROR_MM = 1.5;
/** The arm carries the ball a little way before it lets go. */
const SWING_MM = 3;
/** Half the short axis of the smallest and the largest balls that are sold. */
const RADIUS_MM = { least: 2, most: 3.5 };

/** Sensors are read along their short side, whichever way the picture is then turned. */
export const rowOf = (camera: Camera, { u, v }: Pixel): number =>
  camera.width >= camera.height ? v / camera.height - 0.5 : u / camera.width - 0.5;

export function seenAt(eye: Point3, ball: Point3): Point {
  const scale = eye.z / (eye.z - ball.z);
  return { x: eye.x + (ball.x - eye.x) * scale, y: eye.y + (ball.y - eye.y) * scale };
}

export function raised(eye: Point3, seen: Point, z: number): Point3 {
  const scale = (eye.z - z) / eye.z;
  return { x: eye.x + (seen.x - eye.x) * scale, y: eye.y + (seen.y - eye.y) * scale, z };
}

/** Needs two streaks or more. */
export function sceneOf(sighting: Sighting, { table, figures, launch }: Setting): Scene {
  const { camera } = table;
  const { streaks, frames } = sighting;
  const zero = streaks[0]!.time;
  const stamps = new Set([...frames, ...streaks].map(({ time }) => time));
  const clock = regularClock(
    [...stamps].sort((a, b) => a - b),
    zero,
  );
  const widths = streaks.map(({ widthPx, to }) => widthPx / pixelsPerMm(camera, toBoard(camera, to)));
  const narrow = widths.sort((a, b) => a - b)[widths.length >> 2]!;
  return {
    eye: camera.position,
    walls: table.field.walls,
    figures,
    launch,
    origin: originOf(sighting, camera),
    glimpses: streaks.map((streak) => glimpseOf(streak, camera, clock)),
    zero,
    clock,
    radiusMm: Math.min(RADIUS_MM.most, Math.max(RADIUS_MM.least, narrow / 2)),
  };
}

function originOf({ launch, launchErrorPx = 0 }: Sighting, camera: Camera): Scene['origin'] {
  if (!launch) return undefined;
  const seen = toBoard(camera, launch);
  return { ...seen, errorMm: Math.hypot(launchErrorPx / pixelsPerMm(camera, seen), SWING_MM) };
}

function glimpseOf(streak: Streak, camera: Camera, clock: Clock): Glimpse {
  const [from, to] = [toBoard(camera, streak.from), toBoard(camera, streak.to)];
  const [fromRow, toRow] = [rowOf(camera, streak.from), rowOf(camera, streak.to)];
  const scale = pixelsPerMm(camera, to);
  const { errorPx, middleErrorPx = { along: errorPx / Math.SQRT2, across: errorPx / Math.SQRT2 } } = streak;
  const spanErrorMm = Math.hypot((errorPx / scale) * Math.SQRT2, SPAN_ERROR_MM);
  const bearing = Math.atan2(to.y - from.y, to.x - from.x);
  return {
    frame: streak.frame,
    timeMs: clock.exposedMs(streak.time),
    middle: {
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      row: (fromRow + toRow) / 2,
      errorMm: Math.hypot(middleErrorPx.along / scale, CENTRE_ERROR_MM),
      acrossMm: Math.hypot(middleErrorPx.across / scale, CENTRE_ERROR_MM),
    },
    span: {
      x: to.x - from.x,
      y: to.y - from.y,
      row: toRow - fromRow,
      errorMm: spanErrorMm,
      acrossMm: spanErrorMm,
    },
    way: { x: Math.cos(bearing), y: Math.sin(bearing) },
    shadow: undefined,
  };
}
