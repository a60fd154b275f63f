// What vision reports of the board, and all that officiating is told of it. It is plain data that names no team, no
// down and no play. Lengths are in mm, and times in real seconds.
import type { Rig } from '../calibration/table.ts';
import type { Point } from '../calibration/units.ts';
import type { Base } from './base.ts';
import type { Look } from './look.ts';
import type { RestingBall, Sighting } from './sighting.ts';

export interface Instant {
  readonly frame: number;
  readonly time: number;
}

/**
 * A figure as the camera sees it. It keeps its `id` while it is followed, or found where it was left. One that a hand
 * has carried elsewhere gets a new id, since teammates look alike.
 */
export interface Piece extends Base {
  readonly id: number;
  /** The passer is the larger figure with a sprung arm and leg, which also kicks. */
  readonly kind: 'player' | 'passer';
  /** Lying on the board: `centre` is then the waist. */
  readonly toppled?: boolean;
  /** Under a hand: it is where it was last seen. */
  readonly hidden?: boolean;
  readonly look: Look;
}

/** Something on the board that is neither a figure nor the ball, such as a down marker or a chain's stake. */
export interface Prop {
  readonly centre: Point;
  readonly radiusMm: number;
}

/** Where one piece is at an instant while the board runs. */
export interface Pose extends Pick<Piece, 'id' | 'centre' | 'heading' | 'errorMm'> {
  /** `measured` finely in this very frame; `followed` coarsely; `lost`, and so where it was last; or `toppled`. */
  readonly seen: 'measured' | 'followed' | 'lost' | 'toppled';
  /** The ids of pieces that it may have been mistaken for since the board started. */
  readonly mayBe?: readonly number[];
}

export const FAULTS = ['cut', 'frames-lost', 'field-lost', 'bad-picture'] as const;

type Hand = 'none' | 'steady' | 'sweeping';

export type Observed =
  /** The field is in view. It comes first, and again whenever the camera has moved. */
  | ({ readonly kind: 'view' } & Rig)
  /** Something may have gone unseen. `cause` is a sentence for a person. */
  | { readonly kind: 'fault'; readonly fault: (typeof FAULTS)[number]; readonly cause?: string }
  | { readonly kind: 'hands'; readonly present: boolean }
  /** Everything on the still board: when hands leave, when the board stops, and as a run or a ball began. */
  | { readonly kind: 'figures'; readonly pieces: readonly Piece[]; readonly props: readonly Prop[] }
  /** Its instant is that of the switch, which is known some frames later. */
  | { readonly kind: 'board'; readonly on: boolean }
  /** Every piece, 10 to 60 times a second while the board is on. */
  | { readonly kind: 'motion'; readonly poses: readonly Pose[]; readonly afterLoss?: boolean }
  /** Its instant is that of the first streak. `hand` is what the nearest hand was doing at the launch. */
  | { readonly kind: 'ball'; readonly sighting: Sighting; readonly hand: Hand }
  /** The same of a ball that has turned and is still in motion. The whole of it follows as a `ball`. */
  | { readonly kind: 'ball-so-far'; readonly sighting: Sighting; readonly hand: Hand }
  /** A hand was held steady until this instant, as if to throw or to kick, and no ball was seen. */
  | { readonly kind: 'aim' }
  /** What lies on the board and looks like a ball, as the board stops. */
  | { readonly kind: 'loose-balls'; readonly balls: readonly RestingBall[] }
  /** Nothing else has happened up to this instant. It comes a few times a second. */
  | { readonly kind: 'progress' }
  /** The frames have ended. */
  | { readonly kind: 'end' };

export type Observation = Instant & Observed;
export type ObservationOf<Kind extends Observed['kind']> = Extract<Observation, { kind: Kind }>;
