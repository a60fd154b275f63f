// Where a base is, in the rules' terms. Everything is measured along the carrier's way: `toward` is 1 when he attacks
// the right goal and -1 when he attacks the left.

import type { Field } from '../../calibration/table.ts';
import { mmPerYard, type Point } from '../../calibration/units.ts';
import type { Base } from '../../observations/base.ts';
import { farthestPoint } from '../../observations/base.ts';
import {
  attacks,
  fromLeft,
  type GameState,
  type Goal,
  inEndZone,
  inField,
  onStripe,
  type Place,
} from '../../rules/index.ts';
import type { Figure } from '../figure.ts';

export type Toward = 1 | -1;

export const towardOf = (state: GameState, { side }: Pick<Figure, 'side'>): Toward =>
  (attacks(state) === 'right') === (side === 'offense') ? 1 : -1;

/** The point of a base that is farthest `toward` one end. */
export const endOf = (base: Base, toward: number): Point => farthestPoint(base, toward > 0 ? 0 : Math.PI);

/** GL-7: how far the whole base is past the stripe at one end; negative until it has cleared it. */
export function pastStripe(field: Field, base: Base, end: number): number {
  return end * (endOf(base, -end).x - goalLineAt(field, end)) - field.stripeMm / 2;
}

/** How far the base is short of touching the stripe at one end; negative once it touches. */
export function shortOfStripe(field: Field, base: Base, end: number): number {
  return end * (goalLineAt(field, end) - endOf(base, end).x) - field.stripeMm / 2;
}

const goalLineAt = (field: Field, end: number): number => (end > 0 ? field.lengthMm : 0);

/** BASE-25, GL-7: the place of a figure with the ball. */
export function placeOf(field: Field, state: GameState, figure: Figure): Place {
  const spot = state.settings.spot === 'base-centre' ? figure.centre : endOf(figure, towardOf(state, figure));
  const yards = fromLeft(state, spot.x / mmPerYard(field));
  const end = figure.centre.x > field.lengthMm / 2 ? 1 : -1;
  const goal: Goal = end === towardOf(state, { side: 'offense' }) ? 'far' : 'own';
  if (pastStripe(field, figure, end) > 0) return inEndZone(goal, Math.max(0, goal === 'far' ? yards - 100 : -yards));
  return shortOfStripe(field, figure, end) <= 0 ? onStripe(goal) : inField(yards);
}

/** The same figure, `mm` farther toward the right. */
export const slid = (figure: Figure, mm: number): Figure => ({
  ...figure,
  centre: { x: figure.centre.x + mm, y: figure.centre.y },
});
