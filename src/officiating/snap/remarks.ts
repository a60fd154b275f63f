import type { Field } from '../../calibration/table.ts';
import { mmPerYard, type Point } from '../../calibration/units.ts';
import { median } from '../../maths/statistics.ts';
import { fromLeft, type GameState, opponent } from '../../rules/index.ts';
import { plural } from '../../rules/words.ts';
import type { Figure } from '../figure.ts';

/** FG-1, PUNT-1: yards behind the center. */
const KICKER_DEPTHS = { 'field-goal': { yards: 13, rule: 'FG-1' }, punt: { yards: 15, rule: 'PUNT-1' } } as const;
/** Players measure from the front, the middle or the back of a base, which is about 4 yards long. */
const DEPTH_SLACK_YARDS = 3;

/** BASE-2: what is unusual in the number of figures. */
export function remarksOn(state: GameState, figures: readonly Figure[], hasKicker: boolean): string[] {
  const { figuresPerSide } = state.settings;
  return (['offense', 'defense'] as const).flatMap((side) => {
    const count = figures.filter((figure) => figure.side === side).length;
    // The kicker is a figure of another kind, brought in by hand, and may or may not replace one.
    const kicking = side === 'offense' && (hasKicker || state.next === 'kickoff' || state.declared !== null);
    if (count === figuresPerSide || (kicking && count === figuresPerSide - 1)) return [];
    const name = state.names[side === 'offense' ? state.possession : opponent(state.possession)];
    return [`${name} has ${plural(count, 'figure')} in view, not ${figuresPerSide} (BASE-2).`];
  });
}

/** A remark if the ball was kicked from the wrong depth. `figures` are as they stood at the snap. */
export function remarkOnDepth(
  field: Field,
  state: GameState,
  figures: readonly Figure[],
  kind: keyof typeof KICKER_DEPTHS,
  kickedFrom: Point,
): string[] {
  const yardsOf = (x: number): number => fromLeft(state, x / mmPerYard(field));
  const line = figures.filter(({ role }) => role === 'lineman').map(({ centre }) => yardsOf(centre.x));
  const depth = (line.length > 0 ? median(line) : state.ballOn) - yardsOf(kickedFrom.x);
  const { yards, rule } = KICKER_DEPTHS[kind];
  // A punter may stand nearer than his limit.
  if ((kind === 'punt' ? depth - yards : Math.abs(depth - yards)) <= DEPTH_SLACK_YARDS) return [];
  return [`The ball was kicked from ${Math.round(depth)} yards behind the center, where ${rule} says ${yards}.`];
}
