// Finding the ball in the frame next to a track, forward or backward in time. Every candidate is scored in nats, as
// evidence that it is the ball less the surprise of where it is, and the best one above zero is taken.

import { around, moved, sizeOf, stepBetween } from '../../../calibration/pixels.ts';
import { type Pixel, pixelsApart } from '../../../calibration/units.ts';
import { maxBy } from '../../../maths/statistics.ts';
import type { Capsule } from '../streak/capsule.ts';
import { type BallLook, type Detection, expectedCapsule } from '../streak/look.ts';
import { type FrameInContext, likelyPlaces, measure } from '../streak/measure.ts';
import type { StudiedFrame } from './history.ts';

/** Where a track stands: its last mark, and its velocity there in pixels a second. */
export interface Prediction {
  readonly look: BallLook;
  readonly last: Detection;
  readonly velocity: Pixel;
  /** The fastest it can be going after a bounce, in pixels a second. */
  readonly topSpeed: number;
}

/** What lay under the ball. `passing` forgets slow hands but loses a slow ball; `plate` is from before the launch. */
export interface Backdrops {
  readonly passing: readonly StudiedFrame[] | undefined;
  readonly plate: readonly StudiedFrame[] | undefined;
}

const ON_COURSE = { angle: 0.15, length: 0.25, width: 0.2, peak: 0.5 };
const OFF_COURSE = { angle: 0.8, length: 0.5, width: 0.2, peak: 0.6 };
/** The surprise of a bounce or a hit, in nats. */
const TURN = 2.5;
/** A mark that scores this much ends the search. */
const CONVINCING = 3;

export function nextMark(shot: StudiedFrame, backdrops: Backdrops, course: Prediction): Detection | undefined {
  const { look, last, velocity, topSpeed } = course;
  const { ballPx } = look;
  const seconds = shot.frame.time - last.time;
  const ahead = expectedCapsule(look, moved(last.centre, velocity, seconds), velocity);
  const driftPx = 0.3 * ballPx + 0.1 * sizeOf(velocity) * Math.abs(seconds);
  const reachPx = topSpeed * Math.abs(seconds) + ballPx;
  const found: { mark: Detection; score: number }[] = [];
  const consider = (view: FrameInContext, expected: Capsule, slack: typeof ON_COURSE): void => {
    const mark = measure(view, look, expected, slack);
    const range = pixelsApart(mark.centre, last.centre);
    if (range > reachPx) return;
    const strayed = (pixelsApart(mark.centre, ahead.centre) / driftPx) ** 2 / 2;
    const overlong = Math.max(0, Math.log(mark.lengthPx / Math.max(ahead.lengthPx, expected.lengthPx))) / 0.4;
    const surprise = Math.min(strayed, TURN + 0.7 * Math.log1p(range / ballPx)) + overlong ** 2 / 2;
    found.push({ mark, score: evidence(mark, look) - surprise });
  };
  const best = () => maxBy(found, ({ score }) => score);
  const turnedTo = (place: Pixel): Capsule => expectedCapsule(look, place, stepBetween(last.centre, place, seconds));

  const near: FrameInContext = { shot, under: (backdrops.passing ?? backdrops.plate)! };
  consider(near, ahead, ON_COURSE);
  if ((best()?.score ?? 0) < CONVINCING) {
    for (const { centre } of [...shot.blobs, ...shot.echoed])
      if (pixelsApart(centre, last.centre) < reachPx) consider(near, turnedTo(centre), OFF_COURSE);
    const wide: FrameInContext = { shot, under: (backdrops.plate ?? backdrops.passing)! };
    const onward = moved(last.centre, velocity, Math.sign(seconds) * Math.min(Math.abs(seconds), 0.09));
    const region = around([last.centre, onward], 3 * ballPx);
    for (const place of likelyPlaces(wide, look, region, Math.sqrt(ahead.peak), 3))
      consider(wide, turnedTo(place), OFF_COURSE);
  }
  const winner = best();
  return winner && winner.score > 0 ? winner.mark : undefined;
}

/** The ball in a frame where it was missed, if it lies on the straight line between two marks. */
export function markBetween(
  view: FrameInContext,
  look: BallLook,
  from: Detection,
  to: Detection,
): Detection | undefined {
  const velocity = stepBetween(from.centre, to.centre, to.time - from.time);
  const expected = expectedCapsule(look, moved(from.centre, velocity, view.shot.frame.time - from.time), velocity);
  const mark = measure(view, look, expected, ON_COURSE);
  const driftPx = 0.3 * look.ballPx + 0.03 * pixelsApart(from.centre, to.centre);
  const strayed = (pixelsApart(mark.centre, expected.centre) / driftPx) ** 2 / 2;
  return evidence(mark, look) > strayed ? mark : undefined;
}

/** For a clean, strong streak with this ball's width and its amount of colour, about 7 nats. */
function evidence({ explained, strength, widthPx, lengthPx, peak }: Detection, look: BallLook): number {
  const bulk = Math.log((peak * lengthPx * widthPx) / (look.ballPx * look.widthPx));
  const girth = Math.log(widthPx / look.widthPx);
  const faint = 6 * Math.max(0, 1 - strength / 7);
  return 10 * (explained - 0.15) - faint - (bulk / 0.6) ** 2 / 2 - (girth / 0.3) ** 2 / 2;
}
