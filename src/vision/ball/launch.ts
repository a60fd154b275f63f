// The ball on the passer is found by its absence: it is what was there until the first streak, and gone ever after.
// Fingers draw back at the launch too, but gradually, so the least cover over several later frames leaves them out.

import { angleOf, around, moved, sizeOf, stepBetween, toward } from '../../calibration/pixels.ts';
import { type Pixel, pixelsApart } from '../../calibration/units.ts';
import { maxBy, steps } from '../../maths/statistics.ts';
import { type StudiedFrame, shotsUpTo } from './search/history.ts';
import { type FittedCapsule, fitCapsule } from './streak/capsule.ts';
import { type Cover, stillCoverOf } from './streak/cover.ts';
import { type Crop, crop, type Lattice, latticeOver, medianCrop } from './streak/crop.ts';
import { type BallLook, type Detection, isLong, WIDTH_BALLS } from './streak/look.ts';
import { measuringStep } from './streak/measure.ts';

export interface LaunchPoint {
  readonly pixel: Pixel;
  /** One standard deviation. */
  readonly errorPx: number;
}

/** The ball may fly this long, in seconds, before it is clear of the passer and the hand and can be seen. */
const UNSEEN = 0.04;
/** The surprise, in nats, of each frame in which it flew unseen. */
const UNSEEN_FRAME = 1.5;
/** In ball lengths. In a passer's hand the ball lies along the throw; on a tee it stands on end and looks round. */
const POSES = [1.15, WIDTH_BALLS];
/** The shape is held all but rigid, or it would stretch along a passer's arm of the ball's colour. */
const SLACK = { angle: 0.7, length: 0.04, width: 0.04, peak: 0.05 };
const LATER_FRAMES = 4;
/** The passer's hand hides part of the ball. */
const LEAST_ERROR_BALLS = 0.1;
/** A wrong launch is worse than none, so the best place must lead any other by this many nats. */
const CLEAR_LEAD = 0.7;

export function findLaunch(
  shots: readonly StudiedFrame[],
  marks: readonly Detection[],
  look: BallLook,
): LaunchPoint | undefined {
  const [first, second] = marks as [Detection, Detection];
  const { ballPx } = look;
  const at = shots.findIndex(({ frame }) => frame.index === first.frame);
  if (at < 1) return undefined;
  const period = first.time - shots[at - 1]!.frame.time;
  const unseen = Math.max(UNSEEN, 1.6 * period);
  const lastBefore = Math.max(
    0,
    shots.findLastIndex(({ frame }) => frame.time < first.time - unseen),
  );
  const velocity = velocityOf(first, second, look);
  const speed = sizeOf(velocity);
  const back = stepBetween(velocity, { u: 0, v: 0 }, speed);
  const reach = speed * unseen + ballPx;
  const region = around([first.centre, moved(first.centre, back, reach)], 2.5 * ballPx);
  const lattice = latticeOver(region, measuringStep(ballPx), shots[0]!.frame);
  const before = medianCrop(shotsUpTo(shots, lastBefore).slice(-3), lattice);
  const cover = goneFrom(lattice, before, shots.slice(at, at + LATER_FRAMES), marks, look);

  const tried = steps(0, reach, 0.5 * ballPx).flatMap((distance) => {
    const centre = moved(first.centre, back, distance);
    const posed = { centre, angle: angleOf(velocity), widthPx: WIDTH_BALLS * ballPx, peak: 1 };
    return POSES.map((length) => fitCapsule(cover, { ...posed, lengthPx: length * ballPx }, SLACK, ballPx));
  });
  const scored = tried.map((fit) => {
    const { u, v } = stepBetween(first.centre, fit.centre);
    const behind = u * back.u + v * back.v;
    const aside = (u * back.v - v * back.u) / (0.2 * ballPx + 0.05 * Math.abs(behind));
    const late = Math.max(0, behind / (speed * period) - 1.2) + Math.max(0, -behind / ballPx);
    return { fit, score: evidence(fit) - aside ** 2 / 2 - UNSEEN_FRAME * late };
  });
  const best = maxBy(scored, ({ score }) => score)!;
  if (!(best?.score > 0)) return undefined;
  const { centre, alongErrorPx, acrossErrorPx, explained } = best.fit;
  const near = scored.filter(({ fit }) => pixelsApart(fit.centre, centre) < 1.5 * ballPx);
  if (scored.some((other) => !near.includes(other) && other.score > best.score - CLEAR_LEAD)) return undefined;
  const rivals = near.map(({ fit, score }) => pixelsApart(fit.centre, centre) * Math.exp(score - best.score));
  const errorPx = Math.hypot(
    Math.hypot(alongErrorPx, acrossErrorPx) / Math.max(explained, 0.3),
    Math.max(...rivals),
    LEAST_ERROR_BALLS * ballPx,
  );
  return { pixel: centre, errorPx };
}

/** A long first streak shows the way it left. The step to the next one may already hold a hit. */
function velocityOf(first: Detection, second: Detection, look: BallLook): Pixel {
  const stepped = stepBetween(first.centre, second.centre, second.time - first.time);
  if (!isLong(first, look)) return stepped;
  const speed = Math.max(sizeOf(stepped), Math.min(first.lengthPx / look.exposure, 2 * sizeOf(stepped)));
  return moved({ u: 0, v: 0 }, toward(first.angle), Math.cos(first.angle - angleOf(stepped)) < 0 ? -speed : speed);
}

/** The least cover that `before` has over any of the `later` shots, leaving out each one's own streak. */
function goneFrom(
  lattice: Lattice,
  before: Crop,
  later: readonly StudiedFrame[],
  marks: readonly Detection[],
  look: BallLook,
): Cover {
  const covers = later.map((shot) => stillCoverOf(lattice, before, crop(shot, lattice), look.colour));
  const least = covers.pop()!;
  for (const [n, { share }] of covers.entries()) {
    const mark = marks.find(({ frame }) => frame === later[n]!.frame.index);
    for (let at = 0; at < share.length; at++) {
      const u = lattice.left + (at % lattice.columns) * lattice.step;
      const v = lattice.top + Math.floor(at / lattice.columns) * lattice.step;
      if (mark && Math.hypot(u - mark.centre.u, v - mark.centre.v) < (mark.lengthPx + look.ballPx) / 2) continue;
      least.share[at] = Math.min(least.share[at]!, share[at]!);
    }
  }
  return least;
}

/** In nats. The arm swings in the same instant, so even the true place is seldom clean. */
const evidence = ({ explained, strength }: FittedCapsule): number => 7 * (explained - 0.2) + 3 * Math.log(strength / 9);
