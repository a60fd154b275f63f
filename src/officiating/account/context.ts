import type { GameState } from '../../rules/index.ts';
import { type Episode, isEventful, type SeenPlay } from './play.ts';
import type { Step } from './step.ts';

/** Where in an account a step is to be taken. */
export interface StepContext {
  readonly play: SeenPlay;
  /** The place of the episode in the play. */
  readonly index: number;
  /** What the steps so far lead to. */
  readonly state: GameState;
  readonly steps: readonly Step[];
  /** Those steps have ended the play. */
  readonly isOver: boolean;
  /**
   * How far afield to look. `usual`: what the game leads one to expect. `wide`: hand-offs too, once the play is over.
   * `widest`: also what is slow to try and seldom happens, when nothing else fits.
   */
  readonly search: 'usual' | 'wide' | 'widest';
}

export const nextEpisode = ({ play, index }: StepContext): Episode | undefined =>
  play.episodes.slice(index + 1).find(isEventful);
