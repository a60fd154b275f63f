// The ball on the passer is found by its absence: it is what was there just before the first streak and is gone after.
import type { Pixel } from '../../calibration/units.ts';
import { maxBy, steps } from '../../maths/statistics.ts';
import { fitCapsule } from './capsule.ts';
import { coverOf } from './cover.ts';
import type { Look, Mark } from './look.ts';
import { latticeOver, medianCrop } from './patch.ts';
import { angleOf, around, moved, sizeOf, stepBetween } from './pixels.ts';
import { type Shot, shotsUpTo } from './reel.ts';
import { measuringStep } from './search.ts';

/** The ball may fly this long, in seconds, before it is clear of the passer and the hand and can be seen. */
const UNSEEN = 0.045;
const SLACK = { angle: 0.6, length: 0.15, width: 0.2, peak: 0.4 };

export function findLaunch(
  shots: readonly Shot[],
  marks: readonly Mark[],
  look: Look,
): { pixel: Pixel; errorPx: number } | undefined {
  const [first, second] = marks as [Mark, Mark];
  const { ballPx } = look;
  const at = shots.findIndex(({ frame }) => frame.index === first.frame);
  const lastBefore = shots.findLastIndex(({ frame }) => frame.time < first.time - UNSEEN);
  if (lastBefore < 0) return undefined;
  const velocity = stepBetween(first.centre, second.centre, second.time - first.time);
  const farthest = moved(first.centre, velocity, -Math.max(UNSEEN, 1.5 * (first.time - shots[at - 1]!.frame.time)));
  const lattice = latticeOver(around([first.centre, farthest], 2.5 * ballPx), measuringStep(ballPx), shots[0]!.frame);
  const before = medianCrop(shotsUpTo(shots, lastBefore).slice(-3), lattice);
  const after = medianCrop(shots.slice(at + 1, at + 4), lattice);
  const cover = coverOf(lattice, before, after, look.colour);
  const way = stepBetween(first.centre, farthest);
  const back = stepBetween(first.centre, farthest, sizeOf(way));
  const fits = steps(0, sizeOf(way), 0.7 * ballPx).map((distance) => {
    const centre = moved(first.centre, back, distance);
    const expected = { centre, angle: angleOf(velocity), lengthPx: ballPx, widthPx: look.widthPx, peak: 1 };
    const fit = fitCapsule(cover, expected, SLACK, ballPx);
    const off = stepBetween(first.centre, fit.centre);
    const aside = (off.u * back.v - off.v * back.u) / (0.3 * ballPx + 0.05 * distance);
    const bulk = Math.log((fit.peak * fit.lengthPx * fit.widthPx) / (ballPx * look.widthPx));
    return { fit, score: 8 * (fit.explained - 0.2) - aside ** 2 / 2 - (bulk / 0.5) ** 2 / 2 };
  });
  const best = maxBy(fits, ({ score }) => score);
  if (!best || best.score < 0) return undefined;
  return { pixel: best.fit.centre, errorPx: 2 * Math.hypot(best.fit.alongErrorPx, best.fit.acrossErrorPx) };
}
