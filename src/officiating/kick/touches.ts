import { equipmentOf } from '../../calibration/equipment.ts';
import { fromOutline } from '../../flight/base-edge.ts';
import { maxBy } from '../../maths/statistics.ts';
import { inField, type KickHit } from '../../rules/index.ts';
import type { Figure } from '../figure.ts';
import type { Course } from './course.ts';
import { against, type Spot, yardsTo } from './ground.ts';
import type { IsPast } from './margins.ts';

export interface FigureTouch extends Spot {
  readonly time: number;
  readonly figure: Figure;
  readonly onTheFly: boolean;
}

/** A fit that shows no turn at a base is evidence of a miss, worth this much clearance. */
const NO_TURN_MM = 2;
/** PUNT-13, FG-12. */
const BLOCK_YARDS = 5;

const whose = ({ side }: Figure): 'teammate' | 'opponent' => (side === 'offense' ? 'teammate' : 'opponent');

/**
 * The first touch before `until` on a figure that `counts`. The fit finds touches that turn the ball. A low ball that
 * brushes a base, or comes to rest against one, may show no turn, so those are asked about by their gap.
 */
export function firstTouch(
  course: Course,
  until: number,
  counts: (figure: Figure) => boolean,
  isPast: IsPast,
): FigureTouch | undefined {
  const { ground, contacts, steps } = course;
  const { baseHeight } = equipmentOf(ground);
  const figures = course.figures.filter(counts);
  const landing = contacts.find((contact) => contact.with === 'surface')?.time ?? Infinity;
  const hit = contacts.find((contact) => contact.time <= until && figures.some(({ id }) => id === contact.figure));
  const struck = figures.find(({ id }) => id === hit?.figure);
  const low = steps.filter(
    ({ time, at, known }) =>
      time > landing && time <= (hit?.time ?? until) && (known === 'seen' || at.z < baseHeight.mm + baseHeight.errorMm),
  );
  const brushes = figures
    .filter((figure) => figure !== struck && low.length > 0)
    .map((figure) => ({ figure, step: maxBy(low, ({ at }) => -fromOutline(figure, at))! }))
    .sort((a, b) => a.step.time - b.step.time);
  for (const { figure, step } of brushes) {
    const { at, time, errorMm } = step;
    const gap = Math.max(
      fromOutline(figure, at) - ground.ballRadius.mm + (step.known === 'seen' ? 0 : NO_TURN_MM),
      0.1,
    );
    const error = Math.hypot(errorMm.x, figure.errorMm, ground.ballRadius.errorMm);
    if (isPast({ of: "the ball's edge onto a base", doubt: 'contact-unclear', mm: -gap, errorMm: error, at }))
      return { time, at, errorMm: errorMm.x, figure, onTheFly: false };
  }
  return (
    hit &&
    struck && { time: hit.time, at: hit.at, errorMm: hit.errorMm.x, figure: struck, onTheFly: hit.time < landing }
  );
}

/** A figure hit by a punt or a field goal is placed by the centre of his base. */
export const hitOn = ({ ground }: Course, { figure }: FigureTouch): KickHit => ({
  hit: whose(figure),
  at: inField(yardsTo(ground, figure.centre)),
});

/** PUNT-13, FG-12: the figure that a kick from scrimmage hit on the fly, if it hit one, and whether that blocks it. */
export function hitOnTheFly(
  course: Course,
  isPast: IsPast,
): { touch: FigureTouch; hit: KickHit; blocks: boolean } | undefined {
  const first = course.contacts.find((contact) => contact.with === 'figure' || contact.with === 'surface');
  const touch = first?.with === 'figure' ? firstTouch(course, first.time, () => true, isPast) : undefined;
  if (!touch) return undefined;
  const { ground } = course;
  const { figure } = touch;
  const line = ground.line + (figure.side === 'defense' ? BLOCK_YARDS : 0);
  const base = { at: { ...figure.centre, z: 0 }, errorMm: figure.errorMm };
  const { past, yards } = against(
    ground,
    base,
    line,
    { of: 'his base past the reach of a block', doubt: 'close-to-the-line' },
    isPast,
  );
  return { touch, hit: { hit: whose(figure), at: inField(yards) }, blocks: !past };
}
