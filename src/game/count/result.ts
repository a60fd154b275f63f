// What a correction has done to the result of a finished game. The players are told until they accept it.
import type { GameState, Team } from '../../rules/index.ts';
import { lead } from '../../rules/period.ts';
import { describeState, scoreText } from '../../rules/words.ts';
import type { Count } from './recount.ts';

function winnerOf(state: GameState): Team | undefined {
  const margin = lead(state, 'home');
  return margin === 0 ? undefined : margin > 0 ? 'home' : 'away';
}

/** Each way in which the record now disagrees with a game that ended at the table with the score `played`. */
export function disagreements({ plays, state }: Count, played: GameState['score']) {
  if (state.next !== 'final') return {};
  const [table, winner] = [{ ...state, score: played }, winnerOf(state)];
  const change = `it was ${scoreText(table)}, and is now ${scoreText(state)}`;
  const needless = plays.find(({ seam, before }) => seam?.led.next === 'final' && before.quarter > 4)?.seam?.led;
  const owed = plays.findLast(({ seam, before }) => seam && before.next === 'final')?.seam?.led;
  const isOwed = winner && owed?.clock === 0 && owed.quarter >= 4 && owed.next !== 'final';
  return {
    ...(winner !== winnerOf(table) && {
      winner: `A correction has ${winner ? `made ${state.names[winner]} the winner` : 'made the final score level'}: ${change}.`,
    }),
    ...(needless && {
      overtime: `By the corrected record the game was won at ${scoreText(needless)}. The overtime played after that still counts.`,
    }),
    ...(isOwed && { owed: `By the corrected record a play is still owed: ${describeState(owed)}.` }),
  };
}

/** The item that keeps the score that the game ended with at the table. */
export const resultItem = ({ items }: Count) =>
  items.flatMap(({ id, value }) => (value.kind === 'result' ? [{ id, score: value.score }] : [])).at(0);

export function resultFlag(count: Count): string | undefined {
  const played = resultItem(count);
  return (played && Object.values(disagreements(count, played.score)).join(' ')) || undefined;
}
