// The tries on offer. They are numbered 1 to 3 from the nearest, and under the REFN rules each scores its number.
import { fromOtherEnd } from './field.ts';
import type { Settings } from './settings.ts';
import type { GameState, TryValue } from './state.ts';

export const pointsOfTry = (settings: Settings, value: TryValue): number => settings[`try${value}Points`];

/** PAT-1, PAT-2, PAT-3. */
export const spotOfTry = (settings: Settings, value: TryValue): number => fromOtherEnd(settings[`try${value}Yards`]);

export const triesOffered = (settings: Settings): TryValue[] =>
  ([1, 2, 3] as const).filter((value) => pointsOfTry(settings, value) > 0);

/** HOUSE-6. */
export const isKickedTry = ({ next, declared }: GameState): boolean => next === 'try' && declared === 'field-goal';

/** What the try that has been chosen is worth. */
export const tryPoints = (state: GameState): number =>
  isKickedTry(state) ? state.settings.kickedTryPoints : pointsOfTry(state.settings, state.tryValue ?? 1);

/** What was declared for a play lapses with a foul or the end of a period, but a kicked try stays one (PAT-9). */
export const stillDeclared = (state: GameState): GameState['declared'] => (isKickedTry(state) ? state.declared : null);
