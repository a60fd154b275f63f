// What really happened in a staged game. Times are in seconds, and places in yards from the left goal line.
import type { YardPoint } from '../../calibration/units.ts';
import type { GameEvent, GameState, Team } from '../../rules/index.ts';
import type { Plan } from './plan.ts';

export type Role = 'lineman' | 'receiver' | 'quarterback' | 'coverage' | 'defender';

export interface TrueCall {
  readonly play: Plan['play'];
  /** In the words of `refn game --json`. */
  readonly call: string;
  /** What the throw or kick was aimed to do. */
  readonly kind?: string;
  readonly launch?: number;
  /** When a run ended, or a throw hit a figure. */
  readonly time?: number;
  /** The centre of the figure hit, the resting ball, or the carrier's forward point. */
  readonly at?: YardPoint;
}

export interface TruePlay {
  readonly plan: Plan;
  /** When the teams stood ready, and when the last thing in the play came to rest. */
  from: number;
  to: number;
  readonly calls: TrueCall[];
  /** Balls that moved, and were no throw or kick. */
  readonly stray: { readonly what: 'tossed back' | 'fell off the passer'; readonly time: number }[];
  /** Each run of the board, with where the figures began it. */
  readonly board: {
    readonly on: number;
    readonly off: number;
    readonly figures: readonly ({ readonly team: Team; readonly role: Role } & YardPoint)[];
  }[];
  /** What a person would have told a live referee. */
  needs?: 'who carried' | 'attempts given up' | 'punt declared' | 'field-goal declared' | 'the try declared';
  /** Where the back stood who took a hand-off. */
  carrier?: YardPoint;
  /** What the rules were told. They lead from `before` to `after`. */
  readonly events: GameEvent[];
  readonly before: GameState;
  after: GameState;
}
