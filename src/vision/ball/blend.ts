// A recorder that halves the frame rate by blending shows the ball twice in each picture, half a step apart. Which of
// the two is followed is then a matter of chance, and the times of the streaks cannot be trusted.
import { moved, sizeOf, stepBetween } from '../../calibration/pixels.ts';
import { pixelsApart } from '../../calibration/units.ts';
import { type StudiedFrame, shotsAround } from './search/history.ts';
import type { BallLook, Detection } from './streak/look.ts';
import { measure } from './streak/measure.ts';

const SLACK = { angle: 0.5, length: 0.4, width: 0.2, peak: 0.5 };
/** The twin is looked for beside this many of the first streaks. */
const MOST_STREAKS = 8;
/** It lies within this share of a step of the step's middle. */
const OFF_MIDDLE = 0.15;

export function isBlended(shots: readonly StudiedFrame[], marks: readonly Detection[], look: BallLook): boolean {
  const hasTwin = (mark: Detection, next: Detection | undefined): boolean => {
    const at = shots.findIndex(({ frame }) => frame.index === mark.frame);
    if (!next || at < 0 || pixelsApart(mark.centre, next.centre) < 2 * (mark.lengthPx + look.ballPx)) return false;
    const step = stepBetween(mark.centre, next.centre);
    const view = { shot: shots[at]!, under: shotsAround(shots, at, 1) };
    // The step before the first streak, or after a hit, is not known, so the step that is known stands for it.
    return [-0.5, 0.5].some((share) => {
      const place = moved(mark.centre, step, share);
      const blob = view.shot.blobs.find(({ centre }) => pixelsApart(centre, place) < OFF_MIDDLE * sizeOf(step));
      const twin = blob && measure(view, look, { ...mark, centre: blob.centre }, SLACK);
      return twin && twin.explained > 0.5 && twin.strength > 6 && twin.peak > mark.peak / 2;
    });
  };
  return marks.slice(0, MOST_STREAKS).some((mark, i) => hasTwin(mark, marks[i - 1]) || hasTwin(mark, marks[i + 1]));
}
