// BASE-31: games that are not played out at the table.
import type { EventOf } from '../events.ts';
import { opponent } from '../field.ts';
import { final, lead } from '../period.ts';
import { outOfTurn } from '../play.ts';
import { announce, type Outcome, refuse, ruling } from '../ruling.ts';
import type { GameState } from '../state.ts';

/** The least that can win a game. */
const FORFEIT_POINTS = 2;

const over = (state: GameState, score: GameState['score']): Outcome =>
  final({ ...state, score, quarter: Math.max(4, state.quarter), clock: 0, play: null, lastPlay: null }, 'BASE-31');

/** The score stands if the other team is ahead. Otherwise it wins 2-0. */
export function forfeit(state: GameState, { team }: EventOf<'forfeit'>): Outcome {
  if (state.next === 'final') return outOfTurn(state, 'A forfeit');
  const score = lead(state, team) < 0 ? state.score : { home: 0, away: 0, [opponent(team)]: FORFEIT_POINTS };
  return announce(ruling('notice', `${state.names[team]} forfeits.`, ['BASE-31'], { team }), over(state, score));
}

export function finalScore(state: GameState, { score }: EventOf<'result'>): Outcome {
  if (score.home === score.away && state.settings.season === 'post')
    return refuse('A postseason game is played to a winner.', 'OT-8');
  return announce(ruling('notice', 'The table gives the final score.', ['BASE-31']), over(state, score));
}
