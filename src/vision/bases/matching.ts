// Who is who: the cheapest pairing of tracks with figures seen, where a cost is a negative log likelihood.
import { munkres } from 'munkres';
import { distance } from '../../calibration/units.ts';
import type { Pose } from './detector.ts';
import type { Track } from './track.ts';

export interface Candidate extends Pose {
  /** See `Strips.leaning`. */
  readonly leaning: number;
  readonly strength: number;
}

/**
 * On a running board the other team's look costs as much as being four deviations out of place. After a hand, place
 * proves nothing, and the look rules the pairing out.
 */
const LOOK_COST = { running: 5, handled: 10 };
/** Leaving a track unpaired. */
const MISS_COST = 9;
/** Two pairings whose costs are closer than this cannot be told apart. */
const CLOSE_COST = 2.5;

/**
 * Pairs each track with a candidate or none. `spreadMm` says how far from his predicted place a figure may well be.
 * Tracks that might as well have been paired the other way round, and for whom it matters, are marked confused.
 */
export function match<Seen extends Candidate>(
  tracks: readonly Track[],
  candidates: readonly Seen[],
  time: number,
  spreadMm: (track: Track) => number,
): Map<Track, Seen> {
  if (tracks.length === 0 || candidates.length === 0) return new Map();
  const tightest = Math.max(4, Math.min(...tracks.map(spreadMm)));
  const costs = tracks.map((track) => {
    const { centre } = track.predict(time);
    const spread = spreadMm(track);
    const pairings = candidates.map((candidate) => {
      const away = distance(centre, candidate.centre) / spread;
      // Collisions give the error long tails, and a wide spread must not outbid a track that is on its mark.
      const placing = Math.min(away * away, 3 * away) / 2 + Math.log(Math.max(1, spread / tightest));
      const disagreement = track.vouched ? 0 : Math.max(0, 0.3 - track.sign * candidate.leaning);
      return (
        placing +
        (track.handled ? LOOK_COST.handled : LOOK_COST.running) * disagreement +
        2 * Math.max(0, 1 - candidate.strength)
      );
    });
    return [...pairings, ...tracks.map(() => MISS_COST)];
  });
  const pairs = munkres(costs);
  for (const [i, own] of pairs) {
    for (const [j, other] of pairs) {
      const [first, second] = [tracks[i]!, tracks[j]!];
      if (own >= candidates.length || i === j) continue;
      if (costs[i]![other]! + costs[j]![own]! - costs[i]![own]! - costs[j]![other]! > CLOSE_COST) continue;
      first.confuseWith(second);
      second.confuseWith(first);
    }
  }
  return new Map(pairs.filter(([, k]) => k < candidates.length).map(([i, k]) => [tracks[i]!, candidates[k]!]));
}
