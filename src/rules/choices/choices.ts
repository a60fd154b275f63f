import { apply } from '../apply.ts';
import type { GameState } from '../state.ts';
import { fumbles, runs, throws } from './carries.ts';
import type { Choice } from './choice.ts';
import { kickoffs, scrimmageKicks } from './kicks.ts';
import { decisions, stoppages } from './table.ts';

/** More than the rules allow now. */
export const candidates = (state: GameState): Choice[] =>
  [decisions, kickoffs, scrimmageKicks, runs, throws, fumbles, stoppages].flatMap((list) => list(state));

/**
 * Everything that the table may report or choose now, in the order a page would show it. Each candidate is put to
 * `apply`, so the list cannot disagree with the rules.
 */
export const choices = (state: GameState): Choice[] => candidates(state).filter(({ event }) => apply(state, event).ok);
