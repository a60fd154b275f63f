// Says why a call went the way it did, from its evidence alone. Pages use it too.
import type { Call } from '../officiating/call.ts';

const IN_DOUBT = {
  pass: 'Any doubt about a throw makes it incomplete (PASS-10).',
  other: 'A doubt like this is put to the players (BASE-31).',
};

export const chanceText = (chance: number): string =>
  chance > 0.999 ? 'over 99.9%' : chance < 0.001 ? 'under 0.1%' : `${(100 * chance).toFixed(1)}%`;

export function reasoning({ play, doubt, evidence: { rivals, margin } }: Call): string {
  const [best, next] = rivals;
  const isClose = margin !== undefined && Math.abs(margin.mm) <= margin.bandMm;
  if (doubt) {
    const why = isClose
      ? 'It was closer than the camera can measure.'
      : best && next && next.chance >= 0.001
        ? `No explanation won: the best has ${chanceText(best.chance)} and its nearest rival ${chanceText(next.chance)}.`
        : 'The picture does not show enough to rule the others out.';
    return `${why} ${IN_DOUBT[play === 'pass' ? 'pass' : 'other']}`;
  }
  if (best && next)
    return `The first explanation fits the frames best, at ${chanceText(best.chance)}. Those that would change the call are too unlikely to raise a doubt.`;
  if (best) return 'No other explanation fits the frames.';
  return margin && !isClose
    ? 'The margin is wide enough for the camera to be sure.'
    : 'Nothing came close enough to change the call.';
}
