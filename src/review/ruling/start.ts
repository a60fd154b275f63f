import type { Field } from '../../calibration/table.ts';
import type { Observation } from '../../observations/observation.ts';
import { isKickoff, isSet, leaningToward, lineOf, readLineUp } from '../../officiating/teams/line-up.ts';
import type { Settings, Situation } from '../../rules/index.ts';

/** Long enough to set up both teams on an empty board. */
const FORMATION_WITHIN_SECONDS = 180;

/**
 * How a recording starts, once an observation shows the first formation or none is to be expected. The picture cannot
 * tell the score, the down or which team is at home.
 */
export function startShownBy(observation: Observation, field: Field, settings: Settings): Situation | undefined {
  if (observation.kind === 'end' || observation.time > FORMATION_WITHIN_SECONDS)
    return { next: 'kickoff', possession: 'home', homeAttacks: 'right' };
  if (observation.kind !== 'figures') return undefined;
  const lineUp = readLineUp(observation.pieces, field, settings);
  if (!isSet(lineUp)) return undefined;
  const toward = leaningToward(lineUp, 'right', field) >= 0 ? 'right' : 'left';
  const sides = { possession: 'home', homeAttacks: toward } as const;
  const ballOn = Math.round(lineOf(lineUp.readings[toward], field));
  return isKickoff(lineUp) ? { ...sides, next: 'kickoff' } : { ...sides, next: 'down', ballOn };
}
