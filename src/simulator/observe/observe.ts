// The observations that a good vision would make of a timeline.
import { toPixel } from '../../calibration/camera.ts';
import type { Point } from '../../calibration/units.ts';
import { Random } from '../../maths/random.ts';
import { steps } from '../../maths/statistics.ts';
import type { Observation, Observed } from '../../observations/observation.ts';
import type { Timeline } from '../timeline.ts';
import type { Venue } from '../venue.ts';
import { PieceWatcher } from './pieces.ts';
import { sight } from './sighting.ts';

export interface Acuity {
  /** Scales every error of measurement, and the chance of losing a streak. At 0 the vision is exact. */
  readonly noise: number;
}

const POSES_PER_SECOND = 30;
const PROGRESS_PER_SECOND = 4;
const HAND_LOOKS_PER_SECOND = 15;
/** Fingers this near the outside of a wall are in the picture of the board. */
const HAND_REACH_MM = 15;

export function observe(venue: Venue, timeline: Timeline, { noise = 1 }: Partial<Acuity> = {}): Observation[] {
  const { field, camera, shutter } = venue;
  const { fps } = shutter;
  const random = new Random(venue.seed ^ 0x0b5e);
  const watcher = new PieceWatcher(venue, random, noise);
  const isOnBoard = ({ x, y }: Point, mm = 0): boolean =>
    x > field.walls.left - mm && x < field.walls.right + mm && Math.abs(y) < field.walls.bottom + mm;
  const every = (perSecond: number, from: number, to: number): number[] =>
    steps(from, to, Math.max(1, Math.round(fps / perSecond)));
  const lastFrame = Math.floor(timeline.time * fps);

  // Pieces keep their ids from one look to the next, so the looks are taken in order of time.
  const looks: { frame: number; look: () => Observed }[] = [];
  const at = (frame: number, look: () => Observed): number => looks.push({ frame, look });
  const survey = (frame: number, time = frame / fps): number =>
    at(frame, () => ({ kind: 'figures', ...watcher.survey(timeline.at(time)) }));

  at(0, () => ({ kind: 'view', field, camera }));
  survey(0);
  let present = false;
  for (const frame of every(HAND_LOOKS_PER_SECOND, 0, lastFrame)) {
    const arms = timeline.arms.map((track) => track.at(frame / fps));
    // An arm that reaches across to the far side is still over the board.
    const now = arms.some(
      (arm) => arm && isOnBoard({ ...arm.tips, y: overBoard(arm.tips.y, arm.bearing) }, HAND_REACH_MM),
    );
    if (now !== present) at(frame, () => ({ kind: 'hands', present: now }));
    if (present && !now) survey(frame);
    present = now;
  }
  for (const { on, off } of timeline.runs) {
    const [first, last] = [Math.round(on * fps), Math.round(off * fps)];
    survey(first, on);
    at(first, () => ({ kind: 'board', on: true }));
    for (const frame of every(POSES_PER_SECOND, first + 1, last))
      at(frame, () => ({ kind: 'motion', poses: watcher.follow(timeline.at(frame / fps)) }));
    at(last, () => ({ kind: 'board', on: false }));
    at(last, () => {
      watcher.follow(timeline.at(off));
      return { kind: 'figures', ...watcher.survey(timeline.at(off)) };
    });
    const ball = timeline.ball.at(off);
    const balls = isOnBoard(ball) ? [{ pixel: toPixel(camera, ball, ball.z) }] : [];
    at(last, () => ({ kind: 'loose-balls', balls }));
  }
  for (const launched of timeline.launches) {
    const sighting = sight(venue, timeline.at(launched.time), launched, random, noise);
    if (sighting.streaks.length < 2) continue;
    const { frame } = sighting.streaks[0]!;
    survey(frame, launched.time);
    at(frame, () => ({ kind: 'ball', sighting, hand: launched.hand }));
  }
  for (const frame of every(PROGRESS_PER_SECOND, 0, lastFrame)) at(frame, () => ({ kind: 'progress' }));
  at(lastFrame, () => ({ kind: 'end' }));
  return looks.sort((a, b) => a.frame - b.frame).map(({ frame, look }) => ({ frame, time: frame / fps, ...look() }));
}

/** The nearest that an arm comes to the board's middle line, given where its fingers are. */
const overBoard = (y: number, bearing: number): number => (y * bearing < 0 ? 0 : y);
