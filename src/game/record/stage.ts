import type { Summary } from '../summary.ts';

/** How far a game has got, in a word or two. Pages use it too. */
export function stageOf({ final, quarter, adjourned, forfeitedBy, flags }: Summary): string {
  if (final) return forfeitedBy ? 'Forfeit' : flags.length > 0 ? 'Provisional' : 'Final';
  const period = quarter > 4 ? 'Overtime' : `Quarter ${quarter}`;
  return adjourned ? `Adjourned in ${period.toLowerCase()}` : period;
}
