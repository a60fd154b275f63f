import type { Rig } from '../../calibration/table.ts';
import type { Instant, Observation, Piece, Prop } from '../../observations/observation.ts';
import type { GameState } from '../../rules/index.ts';
import type { RunEpisode } from '../account/play.ts';
import type { Said } from '../report.ts';
import type { Notice, Tap, Told } from '../tap.ts';
import type { Kits } from '../teams/line-up.ts';
import type { Ruled } from './ruled.ts';

/** Between plays. The `last` one can be revised, or taken up again, until the next begins. */
export interface SetUp {
  readonly is: 'set-up';
  readonly told: Told;
  readonly last?: Ruled;
  /** The board is running, or has run, with no formation to go by. It holds the time at which it started. */
  readonly lostAt?: number;
}

/** In a play, with the board running. `run` is the last of the play's episodes. */
export interface BoardOn {
  readonly is: 'board-on';
  readonly play: Ruled;
  readonly run: RunEpisode;
}

/** In a play, or after its whistle, with the board off and the figures more or less where it left them. */
export interface BoardOff {
  readonly is: 'board-off';
  readonly play: Ruled;
}

export type FlowPhase = SetUp | BoardOn | BoardOff;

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

export type Input = Observation | { readonly kind: 'tap'; readonly tap: Tap | Notice };

/** What a phase makes of one input. */
export interface Turn {
  readonly phase: FlowPhase;
  readonly said: readonly Said[];
  /** Set when a line-up has shown them. */
  readonly kits?: Kits;
}

export type Transition<Phase> = (game: GameState, phase: Phase, input: Input, around: Surroundings) => Turn;

/** `turn`, after something else was said. */
export const following = (said: readonly Said[], turn: Turn): Turn => ({ ...turn, said: [...said, ...turn.said] });
