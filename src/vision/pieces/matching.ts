// Who is who: the cheapest pairing of tracks with figures seen, where a cost is a negative log likelihood.
import { munkres } from 'munkres';
import { distance } from '../../calibration/units.ts';
import type { Placing } from '../bases/detector.ts';
import type { FigureTrack } from './track.ts';

export interface Candidate extends Placing {
  /** Which of the two kinds of look on the board his is, from -1 to 1. */
  readonly leaning: number;
  readonly strength: number;
}

/** The other team's look costs as much as being four deviations out of place. */
const LOOK_COST = 5;
/** Leaving a track unpaired. */
const MISS_COST = 9;
/** Two pairings whose costs are closer than this cannot be told apart. */
const CLOSE_COST = 2.5;

/**
 * Pairs each track with a candidate or none. `spreadMm` says how far from his predicted place a figure may well be.
 * Tracks that might as well have been paired the other way round are marked confused.
 */
export function match<Seen extends Candidate>(
  tracks: readonly FigureTrack[],
  candidates: readonly Seen[],
  time: number,
  spreadMm: (track: FigureTrack) => number,
): Map<FigureTrack, Seen> {
  if (tracks.length === 0 || candidates.length === 0) return new Map();
  const tightest = Math.max(4, Math.min(...tracks.map(spreadMm)));
  const costs = tracks.map((track) => {
    const { centre } = track.predict(time);
    const spread = spreadMm(track);
    const pairings = candidates.map((candidate) => {
      const away = distance(centre, candidate.centre) / spread;
      // Collisions give the error long tails, and a wide spread must not outbid a track that is on its mark.
      const placing = Math.min(away * away, 3 * away) / 2 + Math.log(Math.max(1, spread / tightest));
      const disagreement = Math.max(0, 0.3 * Math.abs(track.sign) - track.sign * candidate.leaning);
      return placing + LOOK_COST * disagreement + 2 * Math.max(0, 1 - candidate.strength);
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
