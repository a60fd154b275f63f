// Finding the figures again while the board is off: after it stops, and after hands have been among them.
import { distance } from '../../calibration/units.ts';
import type { Side } from '../../officiating/figure.ts';
import type { Hands } from '../activity/activity.ts';
import { DECISIVE } from './formation.ts';
import { lookOf } from './look.ts';
import { match } from './matching.ts';
import type { Sight } from './running.ts';
import { mouldOf, survey } from './survey.ts';
import { Track } from './track.ts';

/** A figure found this near where he was has at most been turned. */
const IN_PLACE_MM = 5;
/** How far a figure usually is from where he was, after a hand has had him. */
const MOVED_MM = 150;
/** Nearer than this to a hand, a base is too much hidden to be measured. */
export const UNDER_HAND_MM = 8;

/** Measures those of `suspects` who are still in place, and searches the whole board if any is not. */
export function resettle(
  tracks: Track[],
  suspects: readonly Track[],
  sight: Sight,
  hands: Hands,
  perSide: number,
): void {
  const { detector, strips, view, time } = sight;
  for (const track of tracks) track.covered = hands.covers(track.centre, UNDER_HAND_MM);
  const visible = suspects.filter(({ covered }) => !covered);
  const astray = new Set(visible);
  const lastSeen = visible.map((track) => track.predict(track.seen));
  for (const [i, gauged] of detector.orient(view, lastSeen).entries()) {
    const track = visible[i]!;
    const moved = distance(gauged.centre, track.centre);
    if (track.gone || track.toppled || gauged.presence < 0.7 || moved > IN_PLACE_MM) continue;
    // The gauge cannot follow a large turn, and says so by its error.
    if (track.handled && (gauged.errorMm > 2 * track.errorMm + 0.2 || Math.abs(gauged.heading - track.heading) > 0.25))
      continue;
    if (track.handled && track.sign * strips.leaning(lookOf(view, gauged)) < -DECISIVE) continue;
    track.settle(gauged, time);
    astray.delete(track);
  }
  if (astray.size > 0) search(tracks, astray, sight, hands, perSide);
}

function search(
  tracks: Track[],
  astray: Set<Track>,
  { detector, strips, field, view, time }: Sight,
  hands: Hands,
  perSide: number,
): void {
  const { standing, toppled } = survey(detector, view, field);
  const settled = tracks.filter((track) => !astray.has(track) && !track.gone);
  const unclaimed = standing
    .filter(
      ({ centre, widthMm }) =>
        !hands.covers(centre) && settled.every((track) => distance(track.centre, centre) > widthMm / 2),
    )
    .map((base) => ({ ...base, leaning: strips.leaning(base.look) }));
  const claim = (spreadMm: (track: Track) => number): void => {
    for (const [track, base] of match([...astray], unclaimed, time, spreadMm)) {
      const moved = distance(base.centre, track.centre) > 2 * IN_PLACE_MM;
      if (track.handled) track.agreement = track.sign * base.leaning;
      if (moved && track.handled && track.agreement < DECISIVE) track.crossed = true;
      track.settle(base, time);
      astray.delete(track);
      unclaimed.splice(unclaimed.indexOf(base), 1);
    }
  };
  claim(({ handled, missed }) => (handled ? 2.5 : 4 + 50 * Math.min(0.5, missed)));
  claim(({ handled, gone }) => (handled || gone ? MOVED_MM : 10));
  for (const track of astray) {
    const lying = toppled.find(({ centre }) => distance(centre, track.centre) < 1.5 * track.lengthMm);
    if (lying) track.fall(lying, time);
    else if (track.handled || track.gone) Object.assign(track, { gone: true, handled: false });
    else track.missed = Math.max(1, track.missed);
  }
  for (const base of unclaimed) {
    // Someone put down late, or missed in the formation. Only a side that is short can have gained him.
    const side: Side = base.leaning > 0 ? 'offense' : 'defense';
    const team = tracks.filter((track) => track.side === side);
    if (Math.abs(base.leaning) < DECISIVE || team.length >= perSide) continue;
    const role = side === 'offense' ? 'skill' : 'defender';
    tracks.push(
      new Track(
        {
          ...base,
          ...mouldOf(base, team),
          id: tracks.length,
          side,
          role,
          sure: side === 'defense',
          sureOfSide: true,
          hidden: false,
        },
        time,
      ),
    );
  }
}
