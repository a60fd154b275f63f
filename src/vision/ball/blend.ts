// A recorder that halves the frame rate by blending shows the ball twice in each picture, half a step apart. Which of
// the two is followed is then a matter of chance, and the times of the streaks cannot be trusted.
import { moved, stepBetween } from '../../calibration/pixels.ts';
import { pixelsApart } from '../../calibration/units.ts';
import { expectedCapsule, type Look, type Mark } from './look.ts';
import { type Shot, shotsAround } from './reel.ts';
import { measure } from './search.ts';

const SLACK = { angle: 0.3, length: 0.3, width: 0.2, peak: 0.5 };
/** The twin is looked for beside this many of the first streaks, and must be found beside `least`. */
const STREAKS = { most: 5, least: 2 };

export function isBlended(shots: readonly Shot[], marks: readonly Mark[], look: Look): boolean {
  const hasTwin = (mark: Mark, i: number): boolean => {
    const neighbour = marks[i + 1] ?? marks[i - 1]!;
    const at = shots.findIndex(({ frame }) => frame.index === mark.frame);
    const next = shots[at + 1];
    if (at < 0 || !next) return false;
    const velocity = stepBetween(mark.centre, neighbour.centre, neighbour.time - mark.time);
    return [-0.5, 0.5].some((share) => {
      const place = moved(mark.centre, velocity, share * (next.frame.time - mark.time));
      const apartPx = pixelsApart(place, mark.centre);
      if (apartPx < mark.lengthPx + look.ballPx) return false;
      const twin = measure(
        { shot: shots[at]!, under: shotsAround(shots, at, 1) },
        look,
        expectedCapsule(look, place, velocity),
        SLACK,
      );
      const isApart = pixelsApart(twin.centre, mark.centre) > mark.lengthPx;
      return isApart && twin.explained > 0.5 && twin.strength > 6 && twin.peak > mark.peak / 3;
    });
  };
  return marks.slice(0, STREAKS.most).filter(hasTwin).length >= STREAKS.least;
}
