import type { Field } from '../../calibration/table.ts';
import { distance, type Point, toMm } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { attacks, awaited, carryingTeam, fromLeft, type GameState, yardLine } from '../../rules/index.ts';
import type { Call } from '../call.ts';
import type { Figure } from '../figure.ts';

export const nearest = (figures: readonly Figure[], to: Point): Figure | undefined =>
  maxBy(figures, ({ centre }) => -distance(centre, to));

/** Who has the ball when nobody has said otherwise. `last` is the call that gave it to him, if one did. */
export function usualCarrier(
  state: GameState,
  figures: readonly Figure[],
  field: Field,
  last?: Call,
): Figure | undefined {
  const side = carryingTeam(state) === state.possession ? 'offense' : 'defense';
  const team = figures.filter((figure) => figure.side === side);
  const stage = state.play?.stage;
  if (stage?.is === 'catch' || stage?.is === 'return') {
    const from = stage.is === 'return' ? stage.of : 'pass';
    // KO-11, PUNT-15
    const movedToBall = from === 'kickoff' || (from === 'punt' && state.settings.puntReturner === 'moved-to-ball');
    const hit = movedToBall ? undefined : team.find(({ id }) => id === last?.evidence.involved[0]);
    return hit ?? nearest(team, toMm(field, last?.at ?? { x: fromLeft(state, yardLine(stage.at)), y: 0 }));
  }
  if (awaited(state) !== 'snap') return undefined;
  if (!state.declared) return team.find(({ role }) => role === 'quarterback');
  // PUNT-17: the kicker, who stands deepest.
  return maxBy(team, ({ centre }) => (attacks(state) === 'right' ? -centre.x : centre.x));
}
