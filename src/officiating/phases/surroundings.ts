import type { Rig } from '../../calibration/table.ts';
import type { Instant, Piece, Prop } from '../../observations/observation.ts';
import type { Kits } from '../teams/line-up.ts';

/** What holds through every phase. */
export interface Surroundings {
  readonly rig: Rig;
  /** Somebody is there to answer. If not, as in a recording, each question goes on with its likeliest answer. */
  readonly attended: boolean;
  /** Only the Set key arms the referee. */
  readonly needsSetKey: boolean;
  readonly now: Instant;
  /** Some instants of the last few seconds, since any cut, at which a clip could start. */
  readonly recent: readonly Instant[];
  /** As they last stood on the still board. */
  readonly pieces: readonly Piece[];
  readonly props: readonly Prop[];
  readonly kits?: Kits;
  /** The pictures are of a kind in which a flight cannot be trusted. */
  readonly isPictureBad?: boolean;
  /** See `Notice`. */
  readonly enteredUntil: number;
  /** When the board last ran, or the recording was last cut. */
  readonly idleSince: number;
}
