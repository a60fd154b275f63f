// The end of a throw that has hit nothing. It matters only as far as the ball could yet roll into a receiver (PASS-9).
import { toBoard } from '../../calibration/camera.ts';
import { distance, type Point } from '../../calibration/units.ts';
import { fromSegment } from '../../flight/near-track.ts';
import { fromWall } from '../../flight/touch.ts';
import { middleOfStreak, type Sighting } from '../../observations/sighting.ts';
import type { PassSetting } from './setting.ts';

/** A ball that keeps this far from a figure's centre, or from a wall, has touched neither. */
const CLEAR_MM = { figure: 45, wall: 15 };
/** A ball that keeps this near to a straight line has been turned by nothing. */
const STRAIGHT_MM = 5;
/** This much of every throw is fitted, and this much of a roll that is known to meet nothing. */
const FITTED_SECONDS = { first: 0.3, roll: 0.1 };
/** The ball's speed is taken over this long. */
const SPEED_SECONDS = 0.06;
/** A ball rolls no farther than its speed would take it in this long. That is twice the usual. */
const ROLLS_SECONDS = 0.45;

const trackOf = ({ streaks }: Sighting, { table }: PassSetting): (Point & { time: number })[] =>
  streaks.map((streak) => ({ ...toBoard(table.camera, middleOfStreak(streak)), time: streak.time }));

/** The sighting without a last, straight roll over open board, which takes long to fit and can change no call. */
export function withoutIdleRoll(sighting: Sighting, setting: PassSetting): Sighting {
  const track = trackOf(sighting, setting);
  const end = track.at(-1)!;
  const { figures, props = [], table } = setting;
  const isIdle = (from: Point, i: number): boolean =>
    Math.min(fromWall(table.field.walls, from), fromWall(table.field.walls, end)) > CLEAR_MM.wall &&
    [...figures, ...props].every(({ centre }) => fromSegment(from, end, centre) > CLEAR_MM.figure) &&
    track.slice(i).every((each) => fromSegment(from, end, each) < STRAIGHT_MM);
  const idle = track.find((each, i) => each.time - track[0]!.time > FITTED_SECONDS.first && isIdle(each, i));
  const until = (idle?.time ?? Infinity) + FITTED_SECONDS.roll;
  return { ...sighting, streaks: sighting.streaks.filter(({ time }) => time < until) };
}

/** Whether a ball that is still in motion has too little speed left to reach any receiver, whichever way it turns. */
export function isSpent(sighting: Sighting, setting: PassSetting): boolean {
  const track = trackOf(sighting, setting);
  const now = track.at(-1)!;
  const before = track.findLast(({ time }) => now.time - time >= SPEED_SECONDS);
  if (!before || now.time - track[0]!.time < FITTED_SECONDS.first) return false;
  const reachMm = CLEAR_MM.figure + (ROLLS_SECONDS * distance(before, now)) / (now.time - before.time);
  return setting.figures.every(
    ({ role, sure, centre }) => (role !== 'skill' && sure) || distance(centre, now) > reachMm,
  );
}
