import type { Observation } from '../../observations/observation.ts';
import type { GameState } from '../../rules/index.ts';
import type { RunEpisode } from '../account/play.ts';
import type { Said } from '../report.ts';
import type { Notice, Tap, Told } from '../tap.ts';
import type { Kits } from '../teams/line-up.ts';
import type { RuledPlay } from './ruled.ts';
import type { Surroundings } from './surroundings.ts';

/** Between plays. The `last` one can be revised, or taken up again, until the next begins. */
export interface SetUp {
  readonly is: 'set-up';
  readonly told: Told;
  readonly last?: RuledPlay;
  /** The board is running, or has run, with no formation to go by. It holds the time at which it started. */
  readonly lostAt?: number;
}

/** In a play, with the board running. `run` is the last of the play's episodes. */
export interface BoardOn {
  readonly is: 'board-on';
  readonly play: RuledPlay;
  readonly run: RunEpisode;
}

/** In a play, or after its whistle, with the board off and the figures more or less where it left them. */
export interface BoardOff {
  readonly is: 'board-off';
  readonly play: RuledPlay;
}

export type FlowPhase = SetUp | BoardOn | BoardOff;

export type Input = Observation | { readonly kind: 'tap'; readonly tap: Tap | Notice };

/** What a phase makes of one input. */
export interface PhaseResult {
  readonly phase: FlowPhase;
  readonly said: readonly Said[];
  /** Set when a line-up has shown them. */
  readonly kits?: Kits;
  /** The input ended the phase, and is for the next one to take, in this game. */
  readonly passOn?: GameState;
}

export type Transition<Phase> = (game: GameState, phase: Phase, input: Input, around: Surroundings) => PhaseResult;

/** `turn`, after something else was said. */
export const following = (said: readonly Said[], turn: PhaseResult): PhaseResult => ({
  ...turn,
  said: [...said, ...turn.said],
});
