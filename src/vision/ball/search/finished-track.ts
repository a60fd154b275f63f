import { angleOf, moved, sizeOf, stepBetween, toward } from '../../../calibration/pixels.ts';
import { type Pixel, pixelsApart } from '../../../calibration/units.ts';
import { mean } from '../../../maths/statistics.ts';
import type { Streak } from '../../../observations/sighting.ts';
import type { Picture } from '../../../video/frame.ts';
import type { BallTrack } from '../ball-track.ts';
import { isBlended } from '../blend.ts';
import { findLaunch } from '../launch.ts';
import { closeUpOf } from '../resting/outline.ts';
import { middleOf } from '../streak/crop.ts';
import { type BallLook, type Detection, isLong, travelOf } from '../streak/look.ts';
import type { Pursuit } from './pursuit.ts';

/** How far a streak's middle is from where its frame's time puts it, in seconds of flight: the ball wobbles as it spins. */
const JITTER_S = 0.0003;

/** What a finished pursuit saw. */
export function trackOf({ marks, look, shots, exposures, plate, still, stopped }: Pursuit): BallTrack {
  const launch = findLaunch(shots, marks, look);
  // A ball that left in mid-exposure lies partly on its own picture, and its streak's middle belongs to no one time.
  const leaving = launch && pixelsApart(marks[0]!.centre, launch.pixel) < (marks[0]!.lengthPx + 0.4 * look.ballPx) / 2;
  const flying = leaving ? marks.slice(1) : marks;
  const resting = marks.filter(({ time }) => stopped && time >= still[0]!.frame.time);
  const rest = { u: mean(resting.map(({ centre }) => centre.u)), v: mean(resting.map(({ centre }) => centre.v)) };
  const before = plate.length > 0 ? plate : [shots[0]!, shots[shots.length >> 1]!, shots.at(-1)!];
  return {
    streaks: flying.map((mark, i) => streakOf(mark, velocityAt(flying, i), look)),
    ...(launch && { launch: launch.pixel, launchErrorPx: launch.errorPx }),
    ...(resting.length > 0 && { rest, closeUp: closeUpOf(still, before, rest, look.ballPx) }),
    ...(isBlended(shots, flying, look) && { isSpoilt: true }),
    background: medianPicture(before[0]!.frame, before[before.length >> 1]!.frame, before.at(-1)!.frame),
    exposures,
    frames: [...new Set([...shots, ...still])].map(({ frame }) => frame),
  };
}

function velocityAt(marks: readonly Detection[], index: number): Pixel {
  const from = marks[Math.max(index - 1, 0)]!;
  const to = marks[Math.min(index + 1, marks.length - 1)]!;
  return stepBetween(from.centre, to.centre, to.time - from.time);
}

function streakOf(mark: Detection, velocity: Pixel, look: BallLook): Streak {
  const long = isLong(mark, look);
  const travel = long ? travelOf(mark, look.ballPx) : sizeOf(velocity) * look.exposure;
  const flipped = Math.cos(mark.angle - angleOf(velocity)) < 0;
  const way = toward(long ? mark.angle + (flipped ? Math.PI : 0) : angleOf(velocity));
  const doubt = 1 / Math.max(mark.explained, 0.3) ** 1.5;
  const along = Math.hypot(doubt * mark.alongErrorPx, JITTER_S * sizeOf(velocity));
  return {
    frame: mark.frame,
    time: mark.time,
    from: moved(mark.centre, way, -travel / 2),
    to: moved(mark.centre, way, travel / 2),
    widthPx: mark.widthPx,
    errorPx: Math.hypot(along, mark.lengthErrorPx / 2, 0.05 * look.ballPx),
    middleErrorPx: { along, across: doubt * mark.acrossErrorPx },
  };
}

function medianPicture(a: Picture, b: Picture, c: Picture): Picture {
  const plane = (key: 'y' | 'u' | 'v'): Uint8Array => {
    const [first, second, third] = [a[key], b[key], c[key]];
    const middle = new Uint8Array(first.length);
    for (let at = 0; at < middle.length; at++) middle[at] = middleOf(first[at]!, second[at]!, third[at]!);
    return middle;
  };
  return { width: a.width, height: a.height, y: plane('y'), u: plane('u'), v: plane('v') };
}
