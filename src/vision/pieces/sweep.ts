// The coarse look at a running board: the finder says who is where, and who has fallen.
import { distance } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import type { Look } from '../../observations/look.ts';
import { type Gauged, PLAIN_BODY } from '../bases/detector.ts';
import { lookOf } from '../bases/look.ts';
import { around, merged } from '../bases/regions.ts';
import { GAUGE_REACH_MM, isSound } from './close-look.ts';
import { match } from './matching.ts';
import { isOnBoard, type Sight } from './sight.ts';
import type { FigureTrack } from './track.ts';

/** What the finder must see round a figure to place him. */
const CONTEXT_MM = 28;
/** A collision changes a figure's speed by about this much. */
const JOLT_MM_PER_S = 50;
const TOP_SPEED_MM_PER_S = 260;
const FARTHEST_SEARCH_MM = 90;
/** A figure falls with his waist within this of where he stood. */
const FALL_MM = 40;

/** Finds everyone near where he should be. `elapsed` is the time since the last sweep. */
export function sweep(
  present: readonly FigureTrack[],
  { detector, field, view }: Sight,
  { time, elapsed }: { time: number; elapsed: number },
  leaning: (look: Look) => number,
): void {
  const reach = ({ missed, toppled }: FigureTrack): number =>
    Math.min(FARTHEST_SEARCH_MM, CONTEXT_MM + (toppled ? 12 : TOP_SPEED_MM_PER_S * missed) + JOLT_MM_PER_S * elapsed);
  const regions = merged(present.map((track) => around(track.predict(time).centre, reach(track))));
  const found = detector.find(view, regions).filter((figure) => isOnBoard(figure.centre, field));
  const size = { lengthMm: present[0]?.piece.lengthMm ?? 0, widthMm: present[0]?.piece.widthMm ?? 0 };
  const candidates = found
    .filter(({ kind }) => kind !== 'toppled')
    .map((figure) => ({ ...figure, leaning: leaning(lookOf(view, { ...figure, ...size })) }));
  const spread = (track: FigureTrack): number =>
    track.toppled ? 3 : 1.5 + JOLT_MM_PER_S * Math.min(0.5, time - track.seen);
  const pairs = match(present, candidates, time, spread);
  for (const [track, candidate] of pairs) {
    // The gauge places him better than the finder, so long as the two agree that it has not lost him.
    const held =
      time - track.gauged < elapsed / 2 && distance(track.predict(time).centre, candidate.centre) < GAUGE_REACH_MM;
    if (!held) track.move(candidate, time);
    track.recognise(candidate.leaning);
  }
  const bodies = found.filter(({ kind }) => kind === 'toppled');
  const liesBeside = (track: FigureTrack, least: number): boolean =>
    bodies.some(({ centre, strength }) => strength > least && distance(centre, track.centre) < track.piece.lengthMm);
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
