// False starts and offside: the two fouls that erase a play (PEN-9).
import type { EventOf } from '../events.ts';
import { markOff, TEAMS, type Team } from '../field.ts';
import { rewind } from '../period.ts';
import { callNext, outOfTurn } from '../play.ts';
import { type Accepted, announce, type Outcome, type RuleId, refuse, ruling } from '../ruling.ts';
import { firstDown, reaches } from '../series.ts';
import { awaited, type GameState } from '../state.ts';
import { markedOff } from './roughing.ts';

const FOUL_YARDS = 5;

export function foul(state: GameState, { play, offside, noBall }: EventOf<'foul'>): Outcome {
  if (!offside && !noBall) return refuse('Name the foul: offside, or a play run with no ball.', 'PEN-2');
  const earlier = (play === 'last' ? state.lastPlay : state.play)?.snap;
  if (play === 'last' && !earlier)
    return refuse('A foul can be called on a play only until the next play or choice begins.', 'PEN-9');
  if (!earlier && !['snap', 'kickoff'].includes(awaited(state)) && state.next !== 'last-chance')
    return outOfTurn(state, 'A foul');

  const atSnap = earlier ? rewind(state, earlier) : state;
  const again: GameState = { ...atSnap, declared: null, clockRunning: false, lastPlay: null };
  const offenders = TEAMS.filter(
    (team) => offside === team || offside === 'both' || (noBall && team === again.possession),
  );
  const onside = atSnap.declared === 'onside';
  const enforced =
    offenders.length === 1
      ? enforce(again, offenders[0]!, noBall === true, onside)
      : announce(ruling('notice', 'Fouls by both teams cancel.', ['PEN-9']), callNext(again, 'PEN-9'));
  if (!earlier) return enforced;
  const [call, ...rest] = enforced.rulings;
  return { ...enforced, rulings: [call!, ruling('erased', 'The play does not count.', ['PEN-9', 'PEN-1']), ...rest] };
}

function enforce(state: GameState, team: Team, falseStart: boolean, onside: boolean): Accepted {
  const byOffense = team === state.possession;
  const signed = byOffense ? -FOUL_YARDS : FOUL_YARDS;
  const ballOn = markOff(state.ballOn, signed);
  const { yards, text, rules } = markedOff(state.ballOn, ballOn, FOUL_YARDS);
  const [name, rule]: [string, RuleId] = falseStart ? ['False start', 'PEN-3'] : ['Offside', 'PEN-4'];
  const call = ruling('penalty', `${name} on ${state.names[team]}: ${text}.`, [rule, ...rules], { team, yards });
  const moved = { ...state, ballOn };

  if (state.next === 'try') return announce(call, callNext(moved, 'PAT-9'));
  if (state.next === 'down') {
    const again = (next: GameState) => callNext(next, state.lastChanceTaken ? 'ON-20' : 'PEN-9');
    return announce(call, reaches(state, ballOn) ? firstDown(state, ballOn, again) : again(moved));
  }
  const kickoff = {
    ...state.kickoff,
    penalties: [...state.kickoff.penalties, signed],
    onsideSpent: state.kickoff.onsideSpent || (onside && byOffense),
  };
  return announce(call, callNext({ ...moved, kickoff }, 'PEN-13', onside ? 'ON-7' : 'KO-4'));
}

/** The table calls off the play under way. What was declared for it stands. */
export const noPlay = (state: GameState): Outcome =>
  state.play
    ? announce(
        ruling('erased', 'No play.', ['BASE-31']),
        callNext({ ...state.play.snap, clockRunning: false }, 'BASE-31'),
      )
    : outOfTurn(state, 'Calling off a play');
