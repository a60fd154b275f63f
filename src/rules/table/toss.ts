import type { EventOf } from '../events.ts';
import { opponent } from '../field.ts';
import { recovers } from '../kicks/onside.ts';
import { newRound } from '../overtime.ts';
import { OVERTIME } from '../period.ts';
import { callNext, inPlay, outOfTurn } from '../play.ts';
import { announce, type Outcome, refuse, ruling } from '../ruling.ts';
import { kickoffDue } from '../scoring.ts';
import { recoverLooseBall } from '../scrimmage/fumble.ts';
import { attacks, type GameState, PLAIN_KICKOFF } from '../state.ts';

export function toss(state: GameState, { winner }: EventOf<'toss'>): Outcome {
  if (inPlay(state) && state.play.stage.is === 'toss') {
    const { of, at, returning } = state.play.stage;
    if (of === 'onside') return recovers(state, winner, at, 'ON-9');
    return recoverLooseBall(
      state,
      returning ? opponent(state.possession) : state.possession,
      at,
      winner,
      of === 'kick',
    );
  }
  if (state.next !== 'toss') return outOfTurn(state, 'A coin toss');
  const overtime = state.quarter === OVERTIME;
  const call = ruling('notice', `${state.names[winner]} wins the toss.`, [overtime ? 'OT-2' : 'BASE-13'], {
    team: winner,
  });
  const next: GameState = { ...state, next: 'toss-choice', possession: winner, lastPlay: null };
  return announce(call, callNext(next, overtime ? 'OT-3' : 'BASE-13'));
}

/** BASE-13, BASE-14, OT-3. */
export function elect(state: GameState, { to }: EventOf<'elect'>): Outcome {
  if (state.next !== 'toss-choice') return outOfTurn(state, "A toss winner's choice");
  if (to === 'defer') return defer(state);
  const team = state.possession;
  const overtime = state.quarter === OVERTIME;
  const call = ruling('notice', `${state.names[team]} will ${to.replace('-', ' ')}.`, [overtime ? 'OT-3' : 'BASE-13'], {
    team,
  });
  if (to === 'go-first' || to === 'go-second')
    return overtime
      ? announce(call, callNext(newRound(state, to === 'go-first' ? team : opponent(team)), 'OT-1'))
      : refuse('The winner of the opening toss chooses to receive or to kick.', 'BASE-13');
  if (overtime) return refuse('Overtime has no kickoffs: the toss winner goes first or second.', 'OT-3', 'OT-10');
  if (state.quarter > 1)
    return announce(call, callNext(kickoffDue(state, to === 'kick' ? team : opponent(team), PLAIN_KICKOFF), 'HOUSE-7'));
  const secondHalfKicker = to === 'receive' ? team : opponent(team);
  return announce(
    call,
    callNext({ ...state, next: 'end-choice', possession: opponent(team), secondHalfKicker }, 'BASE-13'),
  );
}

/** HOUSE-7. */
function defer(state: GameState): Outcome {
  if (!state.settings.deferToss) return refuse('The winner of the toss cannot defer in this game.', 'BASE-13');
  if (state.quarter > 1 || state.deferredBy) return refuse('Only the winner of the opening toss may defer.', 'HOUSE-7');
  const team = state.possession;
  const call = ruling('notice', `${state.names[team]} defers its choice to the second half.`, ['HOUSE-7'], { team });
  return announce(call, callNext({ ...state, deferredBy: team, possession: opponent(team) }, 'HOUSE-7'));
}

export function chooseEnds(state: GameState, { homeAttacks }: EventOf<'ends'>): Outcome {
  if (state.next !== 'end-choice') return outOfTurn(state, 'Choosing an end');
  const team = state.possession;
  const next = kickoffDue({ ...state, homeAttacks }, opponent(state.secondHalfKicker), PLAIN_KICKOFF);
  const call = ruling('notice', `${state.names[team]} will attack the ${attacks(next, team)} end.`, ['BASE-13'], {
    team,
  });
  return announce(call, callNext(next, 'BASE-11'));
}
