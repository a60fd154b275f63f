// The fouls that erase a play (PEN-9): false starts, offside, and any other that a league allows.

import type { EventOf } from '../events.ts';
import { markOff, TEAMS, type Team } from '../field.ts';
import { rewind } from '../period.ts';
import { callNext, outOfTurn } from '../play.ts';
import { type Accepted, announce, type Outcome, type RuleId, refuse, ruling } from '../ruling.ts';
import { tryFails } from '../scoring.ts';
import { countDown, firstDown, reaches } from '../series.ts';
import { awaited, type GameState } from '../state.ts';
import { stillDeclared } from '../tries.ts';
import { markedOff } from './roughing.ts';

/** What one team did, and what it costs. */
interface Offence {
  readonly team: Team;
  readonly name: string;
  readonly rule: RuleId;
  readonly yards: number;
  readonly costsDown?: boolean;
}

function offenceIn({ settings, possession }: GameState, { offside, noBall, other }: EventOf<'foul'>): Offence[] {
  if (other) return [{ ...other, name: 'A penalty', rule: 'HOUSE-9' }];
  const [name, rule]: [string, RuleId] = noBall ? ['False start', 'PEN-3'] : ['Offside', 'PEN-4'];
  const offenders = TEAMS.filter((team) => offside === team || offside === 'both' || (noBall && team === possession));
  return offenders.map((team) => ({ team, name, rule, yards: settings.offsideYards }));
}

export function foul(state: GameState, event: EventOf<'foul'>): Outcome {
  const { play, offside, noBall, other } = event;
  if (other && !state.settings.otherPenalties) return refuse('This game has no other penalties.', 'HOUSE-9');
  if (other && (offside || noBall)) return refuse('Enter each foul by itself.', 'HOUSE-9');
  if (!offside && !noBall && !other) return refuse('Name the foul: offside, or a play run with no ball.', 'PEN-2');
  const earlier = (play === 'last' ? state.lastPlay : state.play)?.snap;
  if (play === 'last' && !earlier)
    return refuse('A foul can be called on a play only until the next play or choice begins.', 'PEN-9');
  if (!earlier && !['snap', 'kickoff'].includes(awaited(state)) && state.next !== 'last-chance')
    return outOfTurn(state, 'A foul');

  const atSnap = earlier ? rewind(state, earlier) : state;
  const again: GameState = { ...atSnap, declared: stillDeclared(atSnap), clockRunning: false, lastPlay: null };
  const offences = offenceIn(again, event);
  const onside = atSnap.declared === 'onside';
  const enforced =
    offences.length === 1
      ? enforce(again, offences[0]!, onside)
      : announce(ruling('notice', 'Fouls by both teams cancel.', ['PEN-9']), callNext(again, 'PEN-9'));
  if (!earlier) return enforced;
  const [call, ...rest] = enforced.rulings;
  return { ...enforced, rulings: [call!, ruling('erased', 'The play does not count.', ['PEN-9', 'PEN-1']), ...rest] };
}

function enforce(state: GameState, offence: Offence, onside: boolean): Accepted {
  const { team, name, rule, costsDown } = offence;
  const byOffense = team === state.possession;
  const signed = byOffense ? -offence.yards : offence.yards;
  const ballOn = markOff(state.ballOn, signed);
  const { yards, text, rules } = markedOff(state.ballOn, ballOn, offence.yards);
  const andDown = costsDown && byOffense && (state.next === 'down' || state.next === 'try') ? ' and the down' : '';
  const call = ruling('penalty', `${name} on ${state.names[team]}: ${text}${andDown}.`, [rule, ...rules], {
    team,
    yards,
  });
  const moved = { ...state, ballOn };

  if (state.next === 'try')
    return announce(call, andDown ? tryFails({ ...moved, declared: null }, rule) : callNext(moved, 'PAT-9'));
  if (state.next === 'down') {
    const again = (next: GameState) => callNext(next, state.lastChanceTaken ? 'ON-20' : 'PEN-9');
    if (costsDown) return announce(call, byOffense ? countDown(state, ballOn) : firstDown(state, ballOn, again, rule));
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
