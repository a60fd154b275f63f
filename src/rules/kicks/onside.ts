import type { EventOf } from '../events.ts';
import { fromOtherEnd, isEndZone, opponent, type Place, type Team, tidy, yardLine } from '../field.ts';
import { advance, type InPlay, inPlay, outOfTurn, spotFor } from '../play.ts';
import { type Accepted, accept, announce, type Outcome, type RuleId, ruling } from '../ruling.ts';
import { takeOver } from '../series.ts';
import type { GameState } from '../state.ts';
import { atText } from '../words.ts';
import { endNeeded, isContact, isFigure, type Kick, pastGoalLine } from './kick.ts';
import { kicked, kickoffTouchback, PLUS_45 } from './kickoff.ts';

/** ON-4: exactly this far is enough. */
export const ONSIDE_YARDS = 10;

const tenYardsOn = (state: GameState, at: Place): boolean => tidy(yardLine(at) - state.ballOn) >= ONSIDE_YARDS;

export function recovers(state: InPlay, team: Team, at: Place, ...rules: RuleId[]): Accepted {
  const call = ruling('recovery', `${state.names[team]} recovers ${atText(state, at)}.`, rules, { team });
  return announce(call, takeOver(state, team, spotFor(state, team, at)));
}

/** ON-4, ON-5, ON-9: the first touch settles it. A ball that has once gone ten yards stays free to the kickers. */
function touched(state: InPlay, team: Team, at: Place, goneTen: boolean): Accepted {
  if (team !== state.possession) return recovers(state, team, at, 'ON-9');
  if (goneTen || tenYardsOn(state, at)) return recovers(state, team, at, 'ON-9', 'ON-4');
  const text = `Illegal touch by ${state.names[team]} inside 10 yards: the ball goes over where it was kicked.`;
  const call = ruling('penalty', text, ['ON-5', 'ON-4', 'PEN-6'], { team, yards: 0 });
  return announce(call, takeOver(state, opponent(team), fromOtherEnd(state.ballOn)));
}

export function onsideKick(state: InPlay, kick: Kick): Outcome {
  const { path, end } = kick;
  const receivers = opponent(state.possession);
  const call = (text: string, rule: RuleId, at: Place) =>
    kicked(state, `Onside kick, ${text} ${atText(state, at)}.`, [rule], yardLine(at));
  let goneTen = false;
  for (const hit of path) {
    if (!isContact(hit) || pastGoalLine(hit)) return kickoffTouchback(state, kick);
    goneTen ||= tenYardsOn(state, hit.at);
    if (isFigure(hit)) {
      const team = hit.hit === 'teammate' ? state.possession : receivers;
      return announce(call('touched', 'ON-9', hit.at), touched(state, team, hit.at, goneTen));
    }
  }
  if (!end) return endNeeded('ON-9');
  const { at } = end;
  if (isEndZone(at, 'far')) return kickoffTouchback(state, kick);
  if (end.out)
    return announce(
      call('out of bounds', 'ON-10', at),
      takeOver(state, receivers, Math.max(PLUS_45, spotFor(state, receivers, at))),
    );
  const untouched = call('untouched', 'ON-9', at);
  if (state.settings.onsideRecovery === 'run-the-board') {
    const then = ruling('notice', 'Run the board until a figure reaches the ball.', ['ON-9']);
    return accept(advance(state, { is: 'scramble', at, goneTen }), untouched, then);
  }
  if (!tenYardsOn(state, at)) return announce(untouched, recovers(state, receivers, at, 'ON-9'));
  const toss = ruling('notice', 'Toss for the ball.', ['ON-9']);
  return accept(advance(state, { is: 'toss', of: 'onside', at, returning: false }), untouched, toss);
}

/** ON-9, where the board is run for a loose onside kick. */
export function reach(state: GameState, { team, at }: EventOf<'reach'>): Outcome {
  if (!inPlay(state) || state.play.stage.is !== 'scramble') return outOfTurn(state, 'Reaching a loose kick', 'ON-9');
  const { stage } = state.play;
  return touched(state, team, at, stage.goneTen || tenYardsOn(state, stage.at));
}
