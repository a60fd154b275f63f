import { apply } from '../apply.ts';
import { betweenPlays } from '../sequence.ts';
import type { GameState } from '../state.ts';
import { type Choice, offer } from './choice.ts';

const PERIODS = ['quarter', 'half', 'game'] as const;

/** The periods that can be ended now. They are kept apart from `choices`, so that no slip of a finger ends a game. */
export const endings = (state: GameState): Choice[] =>
  PERIODS.map((of) => offer('table', `end-${of}`, `The ${of} ends here`, { type: 'end', of })).filter(
    ({ event }) => apply(betweenPlays(state), event).ok,
  );
