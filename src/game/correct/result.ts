// The table's word on a whole game: its result, its approval, and breaking off for the night.

import type { z } from 'zod';
import { Refusal } from '../../refusal.ts';
import { type EventOf, eventSchema } from '../../rules/index.ts';
import type { Game } from '../game.ts';
import { acceptQuestions, acceptResult } from './questions.ts';

export type Result = EventOf<'result' | 'forfeit'>;

export const resultSchema = eventSchema.refine(
  ({ type }) => type === 'result' || type === 'forfeit',
  'Give a result or a forfeit.',
) as z.ZodType<Result, Result>;

/** Ends a game with a score or a forfeit, in place of any that was given before. */
export function giveResult(game: Game, result: Result): void {
  const last = game.plays.at(-1)?.entries.at(-1);
  if (last?.events.some(({ type }) => type === 'result' || type === 'forfeit')) game.overrule(last.id, [result]);
  else game.enter([result]);
}

/** Takes the camera's word on whatever is still open, and logs that the result is approved. */
export function approve(game: Game, by?: string): void {
  if (game.state.next !== 'final') throw new Refusal('Only a finished game can be approved.');
  if (game.setup.lost)
    throw new Refusal('The teams and the settings were lost from a damaged log. Give them again first.');
  acceptQuestions(game);
  if (game.resultFlag) acceptResult(game);
  game.note({ kind: 'approval', by: by || undefined });
}

/** An adjourned game waits, with its clock halted, until it is resumed or played on. */
export function adjourn(game: Game, isAdjourned: boolean): void {
  const { next, clock, clockRunning } = game.state;
  if (isAdjourned && next === 'final') throw new Refusal('The game is over, so it cannot be adjourned.');
  if (isAdjourned && clockRunning) game.enter([{ type: 'scoreboard', clock }]);
  game.update({ adjourned: isAdjourned ? new Date().toISOString() : undefined });
}
