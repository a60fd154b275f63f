import type { Base } from '../observations/base.ts';

/** The offense is the team that snaps or kicks at the start of the play. */
export type Side = 'offense' | 'defense';
/** The `passer` is the figure that throws or kicks. A `spare` stands on the board and is not playing. */
export const ROLES = ['lineman', 'quarterback', 'skill', 'defender', 'passer', 'spare'] as const;
export type Role = (typeof ROLES)[number];

/** A player, followed from the formation on. `id` is his until the next formation. */
export interface Figure extends Base {
  readonly id: number;
  readonly side: Side;
  readonly role: Role;
  /** False when he may have been mistaken for a figure of the other side or of another role. */
  readonly sure: boolean;
  /** Set when he is not `sure`, but only his role is in question. */
  readonly sureOfSide?: boolean;
  /** Under a hand or otherwise unseen: `centre` is where he was last. */
  readonly hidden: boolean;
  /** Lying on the board: `centre` is then his waist. */
  readonly toppled?: boolean;
}

export type Part = Pick<Figure, 'side' | 'role' | 'sure' | 'sureOfSide'>;

/** A run makes thousands of figures, and naming each field is faster than spreading them. */
export function figureOf(
  { id, lengthMm, widthMm, cornerMm }: Pick<Figure, 'id' | 'lengthMm' | 'widthMm' | 'cornerMm'>,
  { centre, heading, errorMm, hidden, toppled }: Pick<Figure, 'centre' | 'heading' | 'errorMm' | 'hidden' | 'toppled'>,
  { side, role, sure, sureOfSide }: Part,
): Figure {
  return { id, centre, heading, errorMm, lengthMm, widthMm, cornerMm, hidden, toppled, side, role, sure, sureOfSide };
}

export const isPlaying = ({ role }: Figure): boolean => role !== 'passer' && role !== 'spare';
