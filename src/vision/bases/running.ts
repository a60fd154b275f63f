// Following the figures while the board is on: everyone coarsely, and those about the carrier finely.
import type { Field } from '../../calibration/table.ts';
import { distance } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { gapBetween } from '../../observations/base.ts';
import { type Detector, type Gauged, PLAIN_BODY, type Pose } from './detector.ts';
import { lookOf, type Strips } from './look.ts';
import { match } from './matching.ts';
import { around, merged } from './regions.ts';
import { isOnBoard } from './survey.ts';
import type { Track } from './track.ts';
import type { View } from './window.ts';

/** One picture, with the means to read it. */
export interface Sight {
  readonly detector: Detector;
  readonly strips: Strips;
  readonly field: Field;
  readonly view: View;
  readonly time: number;
}

/** What the finder must see round a figure to place him. */
const CONTEXT_MM = 28;
/** A collision changes a figure's speed by about this much. */
const JOLT_MM_PER_S = 50;
const TOP_SPEED_MM_PER_S = 260;
const FARTHEST_SEARCH_MM = 90;
/** A figure falls with his waist within this of where he stood. */
const FALL_MM = 40;
/** Opponents this near the carrier could touch him before the finder next looks. */
const NEAR_MM = 22;
/** The gauge was taught on guesses this near. */
const GAUGE_REACH_MM = 7;
/** More than the errors of two good readings add up to. */
const OVERLAP_MM = 5;

/** Finds everyone near where he should be. `elapsed` is the time since the last sweep. */
export function sweep(tracks: readonly Track[], { detector, strips, field, view, time }: Sight, elapsed: number): void {
  const present = tracks.filter(({ gone }) => !gone);
  const reach = ({ missed, toppled }: Track): number =>
    Math.min(FARTHEST_SEARCH_MM, CONTEXT_MM + (toppled ? 12 : TOP_SPEED_MM_PER_S * missed) + JOLT_MM_PER_S * elapsed);
  const regions = merged(present.map((track) => around(track.predict(time).centre, reach(track))));
  const found = detector.find(view, regions).filter((figure) => isOnBoard(figure, field));
  const size = { lengthMm: tracks[0]?.lengthMm ?? 0, widthMm: tracks[0]?.widthMm ?? 0 };
  const candidates = found
    .filter(({ kind }) => kind !== 'toppled')
    .map((figure) => ({ ...figure, leaning: strips.leaning(lookOf(view, { ...figure, ...size })) }));
  const spread = (track: Track): number => (track.toppled ? 3 : 1.5 + JOLT_MM_PER_S * Math.min(0.5, time - track.seen));
  const pairs = match(present, candidates, time, spread);
  for (const [track, candidate] of pairs) {
    // The gauge places him better than the finder, so long as the two agree that it has not lost him.
    const held =
      time - track.gauged < elapsed / 2 && distance(track.predict(time).centre, candidate.centre) < GAUGE_REACH_MM;
    if (!held) track.move(candidate, time);
    track.recognise(candidate.leaning);
  }
  const bodies = found.filter(({ kind }) => kind === 'toppled');
  const liesBeside = (track: Track, least: number): boolean =>
    bodies.some(({ centre, strength }) => strength > least && distance(centre, track.centre) < track.lengthMm);
  for (const track of present) track.bodyBeside = liesBeside(track, 0);
  const unpaired = present.filter((track) => !pairs.has(track));
  const fallen = new Set(bodies.filter(({ strength }) => strength > PLAIN_BODY));
  // The finder now and then overlooks a figure in a crowd, whom the gauge can still find where he should be.
  const regauged = detector.refine(
    view,
    unpaired.map((track) => track.predict(time)),
  );
  const isClaimed = ({ centre, widthMm }: Gauged): boolean =>
    [...pairs.keys()].some((other) => distance(other.centre, centre) < 0.8 * widthMm);
  const lost = unpaired.filter((track, i) => {
    const gauged = regauged[i]!;
    if (track.toppled || liesBeside(track, PLAIN_BODY) || !isSound(gauged, track.predict(time)) || isClaimed(gauged))
      return true;
    track.measure(gauged, time);
    return false;
  });
  // Those already down keep their places, before anyone else is taken to have fallen there.
  for (const track of lost.toSorted((a, b) => Number(b.toppled) - Number(a.toppled))) {
    const lying = maxBy(fallen, ({ centre }) => -distance(centre, track.centre));
    if (lying && distance(lying.centre, track.centre) < FALL_MM) {
      track.fall(lying, time);
      fallen.delete(lying);
    } else track.missed += elapsed;
  }
}

/** A reading with a larger error than this is of a base that is tipping over, or of no base. */
const WORST_ERROR_MM = 1.5;

const isSound = ({ presence, errorMm, centre }: Gauged, guess: Pose): boolean =>
  presence > 0.7 && errorMm < WORST_ERROR_MM && distance(centre, guess.centre) < GAUGE_REACH_MM;

/** Measures the carrier and the opponents near him. */
export function closeLook(tracks: readonly Track[], carrier: Track, { detector, view, time }: Sight): void {
  const isThreat = (track: Track): boolean =>
    (track.side !== carrier.side || !track.sureOfSide) &&
    gapBetween(carrier.predict(time), track.predict(time)).mm < NEAR_MM;
  const watched = tracks.filter(
    (track) => !track.gone && !track.toppled && track.gauged < time && (track === carrier || isThreat(track)),
  );
  const guesses = watched.map((track) => track.predict(time));
  const readings = detector.refine(view, guesses);
  for (const [i, gauged] of readings.entries()) {
    const track = watched[i]!;
    // Bases cannot overlap, so of two that seem to, the one measured worse is in part the other.
    const isPhantom = readings.some(
      (other) => other.errorMm < gauged.errorMm && gapBetween(other, gauged).mm < -OVERLAP_MM,
    );
    if (isSound(gauged, guesses[i]!) && !isPhantom) track.measure(gauged, time);
    track.checkFooting(gauged.presence, time);
  }
}
