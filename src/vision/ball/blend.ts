// A recorder that blends frames shows the ball twice in each picture: half a step apart if it halves the rate, and a
// whole step if it keeps it. Which of the two is followed is a matter of chance, so the streaks' times cannot be trusted.
import { moved, sizeOf, stepBetween } from '../../calibration/pixels.ts';
import { type Pixel, pixelsApart } from '../../calibration/units.ts';
import { type StudiedFrame, shotsAround } from './search/history.ts';
import type { BallLook, Detection } from './streak/look.ts';
import { measure } from './streak/measure.ts';

const SLACK = { angle: 0.5, length: 0.4, width: 0.2, peak: 0.5 };
/** The twin is looked for beside this many of the first streaks. */
const MOST_STREAKS = 8;
/** It lies within this share of a step of the step's middle. */
const OFF_MIDDLE = 0.15;

export function isBlended(shots: readonly StudiedFrame[], marks: readonly Detection[], look: BallLook): boolean {
  const shotOf = (mark: Detection): number => shots.findIndex(({ frame }) => frame.index === mark.frame);
  const streakIn = (at: number, like: Detection): Detection =>
    measure({ shot: shots[at]!, under: shotsAround(shots, at, 1) }, look, like, SLACK);
  const showsAgain = (mark: Detection, centre: Pixel, at: number): boolean => {
    const twin = streakIn(at, { ...mark, centre });
    // The look has been learnt anew since the mark was measured, so the mark is measured again to match.
    return twin.explained > 0.5 && twin.strength > 6 && twin.peak > streakIn(shotOf(mark), mark).peak / 2;
  };
  const hasTwin = (mark: Detection, next: Detection | undefined): boolean => {
    const at = shotOf(mark);
    if (!next || at < 0 || pixelsApart(mark.centre, next.centre) < 2 * (mark.lengthPx + look.ballPx)) return false;
    const step = stepBetween(mark.centre, next.centre);
    // The step before the first streak, or after a hit, is not known, so the step that is known stands for it.
    return [-0.5, 0.5].some((share) => {
      const place = moved(mark.centre, step, share);
      const blob = shots[at]!.blobs.find(({ centre }) => pixelsApart(centre, place) < OFF_MIDDLE * sizeOf(step));
      return blob && showsAgain(mark, blob.centre, at);
    });
  };
  const lingers = (mark: Detection, next: Detection | undefined): boolean => {
    const at = shotOf(mark);
    if (!next || at < 0 || shotOf(next) !== at + 1) return false;
    if (pixelsApart(mark.centre, next.centre) < Math.max(mark.lengthPx, next.lengthPx) + look.ballPx) return false;
    const isEchoed = shots[at]!.echoed.some(({ centre }) => pixelsApart(centre, mark.centre) < look.ballPx / 2);
    return isEchoed && showsAgain(mark, mark.centre, at + 1);
  };
  return marks
    .slice(0, MOST_STREAKS)
    .some((mark, i) => hasTwin(mark, marks[i - 1]) || hasTwin(mark, marks[i + 1]) || lingers(mark, marks[i + 1]));
}
