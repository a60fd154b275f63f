// The fine look at a running board: the gauge measures each base where it should be.
import { distance } from '../../calibration/units.ts';
import { gapBetween } from '../../observations/base.ts';
import type { Gauged, Placing } from '../bases/detector.ts';
import type { Sight } from './sight.ts';
import type { FigureTrack } from './track.ts';

/** The gauge was taught on guesses this near. */
export const GAUGE_REACH_MM = 7;
/** More than the errors of two good readings add up to. */
const OVERLAP_MM = 5;
/** A reading with a larger error than this is of a base that is tipping over, or of no base. */
const WORST_ERROR_MM = 1.5;

export const isSound = ({ presence, errorMm, centre }: Gauged, guess: Placing): boolean =>
  presence > 0.7 && errorMm < WORST_ERROR_MM && distance(centre, guess.centre) < GAUGE_REACH_MM;

export function closeLook(tracks: readonly FigureTrack[], { detector, view }: Sight, time: number): void {
  const watched = tracks.filter((track) => !track.toppled && track.gauged < time);
  const guesses = watched.map((track) => track.predict(time));
  const readings = detector.refine(view, guesses);
  for (const [i, gauged] of readings.entries()) {
    const track = watched[i]!;
    // Bases cannot overlap, so of two that seem to, the one measured worse is in part the other.
    const isPhantom = readings.some(
      (other) =>
        other.errorMm < gauged.errorMm &&
        distance(other.centre, gauged.centre) < gauged.lengthMm &&
        gapBetween(other, gauged).mm < -OVERLAP_MM,
    );
    if (isSound(gauged, guesses[i]!) && !isPhantom) track.measure(gauged, time);
    track.checkFooting(gauged.presence, time);
  }
}
