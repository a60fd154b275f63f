// A sighting with the lens taken out. Each pixel becomes the point of the surface on its line of sight, so that a
// ball at p, z above it, is seen at eye + (p − eye) · eye.z / (eye.z − z). Lengths are mm and times are ms.

import { type Camera, pixelsPerMm, toBoard } from '../calibration/camera.ts';
import { type Equipment, equipmentOf } from '../calibration/equipment.ts';
import type { Field, Rig } from '../calibration/table.ts';
import { distance, type Pixel, type Point, type Point3 } from '../calibration/units.ts';
import { clamp } from '../maths/statistics.ts';
import type { Base } from '../observations/base.ts';
import type { Prop } from '../observations/observation.ts';
import type { Lamp, Shadow, Sighting, Streak } from '../observations/sighting.ts';
import { type Body, bodyOf } from './body.ts';
import { type Clock, regularClock } from './clock.ts';
import { figuresNearTrack } from './near-track.ts';

export type LaunchKind = 'throw' | 'kick';

/** Something seen on a line of sight. `row` runs from −½ to ½ along the way the sensor is read. */
export interface SeenPoint extends Point {
  readonly row: number;
  /** One standard deviation along the streak, and across it. */
  readonly errorMm: number;
  readonly acrossMm: number;
}

/** A figure, as far as the ball is concerned. */
export interface Obstacle extends Base {
  readonly id: number;
  readonly hidden?: boolean;
}

/** One streak. */
export interface Sample {
  readonly frame: number;
  readonly timeMs: number;
  readonly middle: SeenPoint;
  /** From its start to its end; `row` is a difference too. */
  readonly span: SeenPoint;
  /** The unit vector along the streak. */
  readonly way: Point;
  readonly shadow: Shadow | undefined;
}

export interface Measurements {
  readonly eye: Point3;
  readonly field: Field;
  readonly walls: Field['walls'];
  readonly figures: readonly Obstacle[];
  /** The figures near the ball's track. */
  readonly obstacles: readonly Obstacle[];
  readonly props: readonly Prop[];
  readonly equipment: Equipment;
  readonly body: Body;
  /** That of the narrower streaks. */
  readonly streakWidthMm: number;
  readonly launch: LaunchKind;
  /** Where the ball was seen waiting, if it was. */
  readonly origin: SeenPoint | undefined;
  readonly samples: readonly Sample[];
  /** The real time, in seconds, of 0 ms. */
  readonly zero: number;
  readonly clock: Clock;
  readonly radiusMm: number;
  readonly lamp: Lamp | undefined;
}

export interface Setting {
  readonly table: Rig;
  readonly figures: readonly Obstacle[];
  readonly props?: readonly Prop[] | undefined;
  readonly launch: LaunchKind;
}

/** A ball is lit from one side and is not round, so even a sharp streak's middle is not quite its centre. */
const CENTRE_ERROR_MM = 0.2;
/** A tumbling ball lengthens its streak by up to the difference between its length and its width. */
const SPAN_ERROR_MM = 1.5;
/** A streak shorter than the ball shows no direction of its own: its ends are inferred from its neighbours. */
const SHORT_STREAK_MM = 9;
/** The arm carries the ball a little way before it lets go. */
const SWING_MM = { along: 8, across: 4 };
/** The foot sends it straight from where it stands. */
const TEE_MM = { along: 1.5, across: 1 };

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

/** The scene with the errors of its streaks multiplied by `factor`. */
export function withErrorsTimes(scene: Measurements, factor: number): Measurements {
  const samples = scene.samples.map(({ frame, timeMs, middle, span, way, shadow }) => ({
    frame,
    timeMs,
    middle: {
      x: middle.x,
      y: middle.y,
      row: middle.row,
      errorMm: middle.errorMm * factor,
      acrossMm: middle.acrossMm * factor,
    },
    span,
    way,
    shadow,
  }));
  return { ...scene, samples };
}

/** Needs two streaks or more. */
export function measurementsOf(sighting: Sighting, setting: Setting): Measurements {
  const { table, props = [], launch } = setting;
  const figures = setting.figures.map(obstacleOf);
  const { camera } = table;
  const equipment = equipmentOf(table);
  const { mm: widthMm, errorMm: widthErrorMm } = equipment.ballWidth;
  const { exposures, streaks } = sighting;
  const zero = streaks[0]!.time;
  const stamps = new Set([...exposures, ...streaks].map(({ time }) => time));
  const clock = regularClock(
    [...stamps].sort((a, b) => a - b),
    zero,
  );
  const widths = streaks.map(({ widthPx, to }) => widthPx / pixelsPerMm(camera, toBoard(camera, to)));
  const narrow = widths.sort((a, b) => a - b)[widths.length >> 2]!;
  const origin = originOf(sighting, camera, launch === 'kick' ? TEE_MM : SWING_MM);
  const samples = streaks.map((streak, i) => sampleOf(streak, streaks[i - 1] ?? streaks[1]!, origin, camera, clock));
  const track = [...(origin ? [origin] : []), ...samples.map(({ middle }) => middle)];
  return {
    eye: camera.position,
    field: table.field,
    walls: table.field.walls,
    figures,
    props,
    equipment,
    body: bodyOf(equipment),
    streakWidthMm: narrow,
    launch,
    origin,
    samples,
    obstacles: figuresNearTrack(track, figures),
    zero,
    clock,
    lamp: sighting.lamp,
    radiusMm: clamp(narrow, widthMm - widthErrorMm, widthMm + widthErrorMm) / 2,
  };
}

/** The fit's inner loops are fast only while every obstacle has the same fields. */
function obstacleOf({ id, centre, heading, lengthMm, widthMm, cornerMm, errorMm, hidden = false }: Obstacle): Obstacle {
  return { id, centre: { x: centre.x, y: centre.y }, heading, lengthMm, widthMm, cornerMm, errorMm, hidden };
}

function originOf(
  { launch, launchErrorPx = 0 }: Sighting,
  camera: Camera,
  slack: typeof SWING_MM,
): Measurements['origin'] {
  if (!launch) return undefined;
  const seen = toBoard(camera, launch);
  const errorMm = launchErrorPx / pixelsPerMm(camera, seen);
  return {
    ...seen,
    row: rowOf(camera, launch),
    errorMm: Math.hypot(errorMm, slack.along),
    acrossMm: Math.hypot(errorMm, slack.across),
  };
}

function sampleOf(streak: Streak, neighbour: Streak, origin: Point | undefined, camera: Camera, clock: Clock): Sample {
  const [from, to] = [toBoard(camera, streak.from), toBoard(camera, streak.to)];
  const [fromRow, toRow] = [rowOf(camera, streak.from), rowOf(camera, streak.to)];
  const scale = pixelsPerMm(camera, to);
  const { errorPx, middleErrorPx = { along: errorPx / Math.SQRT2, across: errorPx / Math.SQRT2 } } = streak;
  const short = distance(from, to) < SHORT_STREAK_MM;
  const other = toBoard(camera, neighbour.to);
  const [tail, head] = !short ? [from, to] : neighbour.time < streak.time ? [other, to] : [to, other];
  const guessedMm = short ? SHORT_STREAK_MM + distance(from, to) : 0;
  const leastMm = origin && distance(origin, to) < 2 * SWING_MM.along ? SWING_MM.across : CENTRE_ERROR_MM;
  const spanErrorMm = Math.hypot((errorPx / scale) * Math.SQRT2, SPAN_ERROR_MM, guessedMm);
  const bearing = Math.atan2(head.y - tail.y, head.x - tail.x);
  return {
    frame: streak.frame,
    timeMs: clock.exposedMs(streak.time),
    middle: {
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      row: (fromRow + toRow) / 2,
      errorMm: Math.hypot(middleErrorPx.along / scale, leastMm),
      acrossMm: Math.hypot(middleErrorPx.across / scale, leastMm),
    },
    span: {
      x: to.x - from.x,
      y: to.y - from.y,
      row: toRow - fromRow,
      errorMm: spanErrorMm,
      acrossMm: spanErrorMm,
    },
    way: { x: Math.cos(bearing), y: Math.sin(bearing) },
    shadow: streak.shadow,
  };
}
