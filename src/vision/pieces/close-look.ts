// The fine look at a running board: the gauge measures each base where it should be.
import { distance } from '../../calibration/units.ts';
import { gapBetween, type Outline } from '../../observations/base.ts';
import type { Gauged } from '../bases/detector.ts';
import type { Sight } from './sight.ts';
import type { FigureTrack } from './track.ts';

/** The gauge was taught on guesses this near. */
const GAUGE_REACH_MM = 7;
/** More than the errors of two good readings add up to. */
const OVERLAP_MM = 5;
/** A reading with a larger error than this is of a base that is tipping over, or of no base. */
const WORST_ERROR_MM = 1.5;

/** What the gauge made of a place where a figure may be. */
export interface Reading {
  readonly track: FigureTrack;
  readonly guess: Outline;
  readonly gauged: Gauged;
}

export function readingsOf({ detector, view }: Sight, places: readonly Omit<Reading, 'gauged'>[]): Reading[] {
  const guesses = places.map(({ guess }) => guess);
  return detector.refine(view, guesses).map((gauged, i) => ({ ...places[i]!, gauged }));
}

export const isSound = ({ guess, gauged: { presence, errorMm, centre } }: Reading): boolean =>
  presence > 0.7 && errorMm < WORST_ERROR_MM && distance(centre, guess.centre) < GAUGE_REACH_MM;

/** No two bases can stand so. */
export const overlap = (a: Outline, b: Outline): boolean =>
  distance(a.centre, b.centre) < a.lengthMm && gapBetween(a, b).mm < -OVERLAP_MM;

export function closeLook(tracks: readonly FigureTrack[], sight: Sight, time: number): void {
  const readings = readingsOf(
    sight,
    tracks.map((track) => ({ track, guess: track.predict(time) })),
  );
  for (const reading of readings) {
    const { track, gauged } = reading;
    // Of two bases that seem to overlap, the one measured worse is in part the other.
    const isPhantom = readings.some(({ gauged: other }) => other.errorMm < gauged.errorMm && overlap(other, gauged));
    if (isSound(reading) && !isPhantom) track.measure(gauged, time);
    track.checkFooting(gauged.presence, time);
  }
}
