// What a good tracker would report of a ball in flight: its streaks through the camera's lens and rolling shutter.
import { pixelsPerMm, toBoard, toPixel } from '../../calibration/camera.ts';
import { distance, type Pixel, type Point, type Point3, pixelsApart } from '../../calibration/units.ts';
import type { Random } from '../../maths/random.ts';
import { steps } from '../../maths/statistics.ts';
import type { Lamp, Shadow, Sighting, Streak } from '../../observations/sighting.ts';
import { solidsOfArms } from '../arm.ts';
import { ballAt } from '../physics/ball.ts';
import { place } from '../scene/player.ts';
import { hides, type Solid } from '../scene/solid.ts';
import type { Launched, Tableau } from '../timeline.ts';
import type { Venue } from '../venue.ts';

/** A ball that moves less than this between frames is at rest. */
const STILL_MM = 0.4;
/** A shadow nearer than this to its ball is covered by it. */
const COVERED_MM = 5;
const FRAMES_BEFORE = 3;

/** `noise` scales every error that is made, and none that is stated. */
export function sight(venue: Venue, tableau: Tableau, launched: Launched, random: Random, noise: number): Sighting {
  const { camera, shutter, lighting, ball, field } = venue;
  const { time, flight } = launched;
  const lamp = lighting.lamps[0];
  const at = (frame: number): Point3 => ballAt(flight, 1000 * (frame / shutter.fps - time));
  const seen = (point: Point3): Pixel => toPixel(camera, point, point.z);
  const cast = ({ x, y, z }: Point3): Point3 => {
    const { toward } = lamp!;
    return { x: x - (z * toward.x) / toward.z, y: y - (z * toward.y) / toward.z, z: 0 };
  };
  const rowOf = ({ v }: Pixel): number => v / camera.height - 0.5;
  /** Where something is when the shutter gets to its row. */
  const read = (frame: number, part: (ball: Point3) => Point3 = (point) => point): Point3 => {
    const later = (point: Point3): Point3 => part(at(frame + rowOf(seen(point)) * shutter.readout));
    return later(later(part(at(frame))));
  };
  const off = ({ u, v }: Pixel, px: number): Pixel => ({
    u: u + random.normal(px * noise),
    v: v + random.normal(px * noise),
  });
  const arms = solidsOfArms(venue.seed, tableau);
  const placed: Solid[][] = [];
  const figuresBy = (point: Point, mm: number): Solid[] =>
    tableau.things.flatMap((placing, id) => {
      if (!placing || Math.abs(placing.centre.x - point.x) > mm || distance(placing.centre, point) > mm) return [];
      placed[id] ??= place(venue.cast[id]!.mould, placing);
      return placed[id];
    });
  const inView = (point: Point3): boolean => {
    const { u, v } = seen(point);
    const inPicture = u > 2 && v > 2 && u < camera.width - 3 && v < camera.height - 3;
    return inPicture && !hides([...arms, ...(point.z < 45 ? figuresBy(point, 45) : [])], camera.position, point);
  };
  const isOnBoard = ({ x, y }: Point): boolean =>
    x > field.walls.left && x < field.walls.right && y > field.walls.top && y < field.walls.bottom;

  const shadowIn = (frame: number, streakMm: number, middle: Point): Shadow | undefined => {
    if (!lamp) return undefined;
    const point = read(frame, cast);
    const apart = distance(point, middle);
    if (apart < COVERED_MM || !isOnBoard(point) || !inView(point) || random.chance(0.15 * noise)) return undefined;
    const isCrowded = figuresBy(point, 30).length > 0;
    const share = Math.min(1, (1.4 * COVERED_MM) / apart) / apart;
    const lean = { x: share * (point.x - middle.x), y: share * (point.y - middle.y) };
    const acrossMm = isCrowded ? 1.5 : 0.8;
    return {
      x: point.x + lean.x + random.normal(acrossMm * noise),
      y: point.y + lean.y + random.normal(acrossMm * noise),
      row: rowOf(seen(point)),
      errorMm: Math.hypot(acrossMm, 0.08 * streakMm),
      acrossMm,
      lean,
      stray: isCrowded ? 0.02 : 0.001,
    };
  };

  const first = Math.ceil(time * shutter.fps + shutter.exposure / 2 + shutter.readout / 2);
  const last = Math.floor((time + flight.path.length / 1000) * shutter.fps);
  const streaks = steps(first, last).flatMap((frame): Streak[] => {
    const middle = read(frame);
    const isMoving = distance(at(frame - 1), at(frame)) + Math.abs(at(frame - 1).z - at(frame).z) > STILL_MM;
    if (!isMoving || !inView(middle)) return [];
    // Against a figure the streak is sometimes lost, and otherwise found less well than the tracker knows.
    const behind = toBoard(camera, seen(middle), Math.min(25, middle.z));
    const overlaps = tableau.things.some((placing) => placing && distance(placing.centre, behind) < 9);
    if (overlaps && random.chance(0.2 * noise)) return [];
    const [from, to] = [seen(read(frame - shutter.exposure / 2)), seen(read(frame + shutter.exposure / 2))];
    const errorPx = 0.4 + 0.025 * pixelsApart(from, to);
    const made = errorPx * (overlaps ? 2 : 1);
    const onSurface = toBoard(camera, seen(middle));
    const scale = pixelsPerMm(camera, onSurface);
    const shadow = shadowIn(frame, pixelsApart(from, to) / scale, onSurface);
    const widthPx = (2 * ball.radiusMm * scale * camera.position.z) / (camera.position.z - middle.z);
    const ends = { from: off(from, made), to: off(to, made) };
    return [{ frame, time: frame / shutter.fps, ...ends, widthPx, errorPx, ...(shadow && { shadow }) }];
  });

  const lampAt = (point: Point): Lamp => {
    const head = { ...point, z: 30 };
    return { throw: distance(cast(head), toBoard(camera, seen(head))) / head.z, at: point };
  };
  const [origin, rest] = [flight.path[0]!, flight.path.at(-1)!];
  return {
    streaks,
    ...(launched.hand !== 'sweeping' && inView(origin) && { launch: off(seen(origin), 0.5), launchErrorPx: 0.5 }),
    ...(isOnBoard(rest) && inView(rest) && { rest: { pixel: off(seen(rest), 0.4) } }),
    exposures: steps(first - FRAMES_BEFORE, last).map((frame) => ({ frame, time: frame / shutter.fps })),
    ...(streaks.some(({ shadow }) => shadow) && { lamp: lampAt({ x: origin.x, y: origin.y }) }),
  };
}
