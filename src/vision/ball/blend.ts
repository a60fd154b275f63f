// A recorder that halves the frame rate by blending shows the ball twice in each picture, half a step apart. Which of
// the two is followed is then a matter of chance, and the times of the streaks cannot be trusted.
import { around, sizeOf, stepBetween } from '../../calibration/pixels.ts';
import { type Pixel, pixelsApart } from '../../calibration/units.ts';
import { type StudiedFrame, shotsAround } from './search/history.ts';
import { type BallLook, type Detection, expectedCapsule } from './streak/look.ts';
import { likelyPlaces, measure } from './streak/measure.ts';

const SLACK = { angle: 0.5, length: 0.4, width: 0.2, peak: 0.5 };
/** The twin is looked for beside this many of the first streaks, and must be found beside `least`. */
const STREAKS = { most: 6, least: 2 };
const PLACES_TRIED = 4;

export function isBlended(shots: readonly StudiedFrame[], marks: readonly Detection[], look: BallLook): boolean {
  const hasTwin = (mark: Detection, i: number): boolean => {
    const at = shots.findIndex(({ frame }) => frame.index === mark.frame);
    if (at < 0) return false;
    const view = { shot: shots[at]!, under: shotsAround(shots, at, 1) };
    return [marks[i - 1], marks[i + 1]].some((next) => {
      if (!next) return false;
      const step = stepBetween(mark.centre, next.centre);
      const velocity = stepBetween(mark.centre, next.centre, next.time - mark.time);
      // It lies on the way to the next streak, clear of both.
      const isOnTheWay = (place: Pixel): boolean => {
        const [near, far] = [pixelsApart(place, mark.centre), pixelsApart(place, next.centre)];
        return near > Math.max(mark.lengthPx, look.ballPx) && far > look.ballPx && near + far < 1.08 * sizeOf(step);
      };
      if (sizeOf(step) < mark.lengthPx + 1.5 * look.ballPx) return false;
      return likelyPlaces(view, look, around([mark.centre, next.centre], look.ballPx), mark.peak, PLACES_TRIED)
        .filter(isOnTheWay)
        .map((place) => measure(view, look, expectedCapsule(look, place, velocity), SLACK))
        .some(
          (twin) => isOnTheWay(twin.centre) && twin.explained > 0.5 && twin.strength > 6 && twin.peak > mark.peak / 3,
        );
    });
  };
  return marks.slice(0, STREAKS.most).filter(hasTwin).length >= STREAKS.least;
}
