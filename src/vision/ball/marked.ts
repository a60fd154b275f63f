import type { Pixel } from '../../calibration/units.ts';
import type { Streak } from '../../observations/sighting.ts';
import { Refusal } from '../../refusal.ts';
import type { Frame } from '../../video/frame.ts';
import { type BallTrack, exposureOf } from './ball-track.ts';

/** Where a person saw the ball, or the middle of its streak, in one frame. */
export interface BallMark {
  readonly frame: number;
  readonly pixel: Pixel;
}

/** Two marks fit any throw; it takes a third to show a turn. */
const LEAST_MARKS = 3;
/** A click finds the middle of a streak to about this share of the ball's length. */
const CLICK_ERROR_BALLS = 0.15;
/** Marks this close are of a ball that is not moving. */
const STILL_BALLS = 0.3;

/**
 * A sighting from marks made by hand. `frames` run from before the launch to the last mark. Marks of a ball that has
 * not left yet give the launch, and marks of one that has stopped give its rest. Given the camera's own sighting,
 * the marks correct it: they replace its streaks in their frames and the rest stand.
 */
export function markedSighting(
  marks: readonly BallMark[],
  frames: readonly Frame[],
  ballPx: number,
  tracked?: BallTrack,
): BallTrack {
  const streaks = new Map(tracked?.streaks.map((streak) => [streak.frame, streak]));
  for (const mark of marks) streaks.set(mark.frame, streakOf(mark, frames, ballPx));
  const all = [...streaks.values()].sort((a, b) => a.frame - b.frame);
  const still = (a?: Streak, b?: Streak): boolean =>
    a !== undefined && b !== undefined && Math.hypot(a.to.u - b.to.u, a.to.v - b.to.v) < STILL_BALLS * ballPx;
  const waiting = still(all[0], all[1]);
  const moving = waiting ? all.filter((streak) => !still(all[0], streak)) : all;
  if (moving.length < LEAST_MARKS) {
    throw new Refusal(
      `Mark the moving ball in at least ${LEAST_MARKS} frames, some before the contact and some after.`,
    );
  }
  return {
    background: frames[0]!,
    ...tracked,
    ...(waiting && { launch: all[0]!.to }),
    ...(still(all.at(-1), all.at(-2)) && { rest: all.at(-1)!.to }),
    streaks: moving,
    exposures: frames.map(exposureOf),
    frames,
  };
}

function streakOf({ frame, pixel }: BallMark, frames: readonly Frame[], ballPx: number): Streak {
  const shown = frames.find(({ index }) => index === frame);
  if (!shown) throw new Refusal(`Frame ${frame} is not part of this play. Mark the ball in the play's own frames.`);
  const error = CLICK_ERROR_BALLS * ballPx;
  // A click says nothing of where the streak began and ended.
  const ends = { from: pixel, to: pixel, errorPx: 100 * ballPx };
  return { frame, time: shown.time, ...ends, widthPx: 0.6 * ballPx, middleErrorPx: { along: error, across: error } };
}
