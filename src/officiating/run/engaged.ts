import type { Field } from '../../calibration/table.ts';
import { maxBy } from '../../maths/statistics.ts';
import type { Settings } from '../../rules/index.ts';
import type { Figure } from '../figure.ts';
import { type Clearance, fromOpponent, fromWall, isSureOfSide, mayOppose } from './clearance.ts';

export interface Engagement {
  /** What he is, or may be, touching. */
  readonly touching?: 'wall' | 'opponent';
  /** The contact is for the table to settle (BASE-31). */
  readonly doubtful: boolean;
  /** The gap to it, when there is something to touch. */
  readonly clearance?: Clearance;
}

/**
 * Figures that have run into each other stay in contact, while a hair's breadth between two that have not is rare.
 * So a gap in the lower part of its band is a contact.
 */
const TOUCHING_SHARE = 0.4;

/** PASS-15: whether a figure standing still is already at the wall or in a tackle. */
export function engagement(field: Field, settings: Settings, catcher: Figure, figures: readonly Figure[]): Engagement {
  const nearby = [
    { touching: 'wall' as const, clearance: fromWall(field, catcher), known: true },
    ...figures
      .filter((other) => mayOppose(catcher, other))
      .map((other) => ({
        touching: 'opponent' as const,
        clearance: fromOpponent(settings.tackle, catcher, other),
        known: isSureOfSide(other) && !other.hidden,
      })),
  ].filter(({ clearance }) => clearance.mm <= clearance.bandMm);
  const weighed = nearby.map(({ touching, clearance, known }) => ({
    touching,
    clearance,
    doubtful: !known || clearance.mm > TOUCHING_SHARE * clearance.bandMm,
  }));
  return (
    weighed.find(({ doubtful }) => !doubtful) ?? maxBy(weighed, ({ clearance }) => -clearance.mm) ?? { doubtful: false }
  );
}
