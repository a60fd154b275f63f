// What the clock decides between plays: the end of a quarter, the half and regulation.
import { opponent, opposite, type Team } from './field.ts';
import { callNext, whistle } from './play.ts';
import { type Accepted, accept, announce, type RuleId, ruling } from './ruling.ts';
import { type GameState, PLAIN_KICKOFF, quarterLength } from './state.ts';
import { ordinal, scoreText } from './words.ts';

export const OVERTIME = 5;

/** ON-16: a touchdown and the largest try. */
const onePossession = ({ settings }: GameState): number =>
  6 + Math.max(settings.try1Points, settings.try2Points, settings.try3Points, settings.kickedTryPoints);

export const lead = ({ score }: GameState, team: Team): number => score[team] - score[opponent(team)];

/** 1 or 2, and 3 for overtime. */
export const half = ({ quarter }: { quarter: number }): number => Math.ceil(quarter / 2);

/** An earlier moment of the game, keeping any timeout since taken from the same half's allowance. */
export const rewind = (now: GameState, earlier: GameState): GameState =>
  half(now) === half(earlier) ? { ...earlier, timeouts: now.timeouts } : earlier;

/** Ends the play and moves on to whatever the clock allows. `rules` are those that made `state.next` due. */
export function resume(played: GameState, ...rules: RuleId[]): Accepted {
  const state = whistle(played);
  if (state.clock > 0 || state.quarter === OVERTIME) return callNext(state, ...rules);
  if (state.next === 'try') return tryAfterTime(state, rules);
  if (state.quarter === 4) return endRegulation(state);
  return state.quarter === 2 ? halfTime(state) : changeQuarter(state, rules);
}

/** PAT-5, PAT-6: the quarter is held open for the try. */
const tryAfterTime = (state: GameState, rules: RuleId[]): Accepted =>
  state.quarter === 4 && lead(state, state.possession) > 0
    ? announce(ruling('notice', 'Time has expired and no try is needed.', ['PAT-6']), final(state, 'BASE-11'))
    : announce(
        ruling('notice', 'Time has expired, so the try is untimed.', ['PAT-5', 'PAT-6']),
        callNext(state, ...rules),
      );

/** BASE-12, BASE-16. */
function nextQuarter(state: GameState): GameState {
  const { changeEnds } = state.settings;
  const change = changeEnds === 'every-quarter' || (changeEnds === 'half-time' && state.quarter === 2);
  return {
    ...state,
    quarter: state.quarter + 1,
    clock: quarterLength(state.settings),
    clockRunning: false,
    homeAttacks: change ? opposite(state.homeAttacks) : state.homeAttacks,
  };
}

function endOfPeriod(before: GameState, after: GameState, text: string, rule: RuleId) {
  return before.homeAttacks === after.homeAttacks
    ? ruling('quarter', text, [rule])
    : ruling('quarter', `${text} The teams change ends.`, [rule, 'BASE-12']);
}

function changeQuarter(state: GameState, rules: RuleId[]): Accepted {
  const next = nextQuarter(state);
  const text = `End of the ${ordinal(state.quarter)} quarter.`;
  return announce(endOfPeriod(state, next, text, 'BASE-20'), callNext(next, ...rules));
}

/** BASE-14, BASE-21, BASE-23: nothing carries over but the score. */
function halfTime(state: GameState): Accepted {
  const { timeoutsPerHalf, kickoffSpot } = state.settings;
  const { deferredBy, ...played } = state;
  const next: GameState = {
    ...nextQuarter(played),
    next: deferredBy ? 'toss-choice' : 'kickoff',
    possession: deferredBy ?? state.secondHalfKicker,
    ballOn: kickoffSpot,
    kickoff: PLAIN_KICKOFF,
    declared: null,
    timeouts: { home: timeoutsPerHalf, away: timeoutsPerHalf },
  };
  return announce(
    endOfPeriod(state, next, `Half-time: ${scoreText(state)}.`, 'BASE-21'),
    callNext(next, deferredBy ? 'HOUSE-7' : 'BASE-14'),
  );
}

function endRegulation(state: GameState): Accepted {
  const behind = -lead(state, state.possession);
  if (behind === 0) {
    const next: GameState = {
      ...nextQuarter(state),
      clock: 0,
      next: 'toss',
      declared: null,
      timeouts: { home: 0, away: 0 },
    };
    const text = `Regulation ends level: ${scoreText(state)}. Overtime.`;
    return announce(endOfPeriod(state, next, text, 'OT-1'), callNext(next, 'OT-2'));
  }
  if (state.lastChanceTaken)
    return state.next === 'kickoff' ? final(state, 'ON-18', 'ON-19') : final(state, 'ON-17', 'ON-19');
  if (state.next === 'kickoff' && behind > 0 && behind <= onePossession(state))
    return callNext({ ...state, next: 'last-chance' }, 'ON-15', 'ON-16');
  return final(state, 'BASE-11', 'BASE-21');
}

export function final(state: GameState, ...rules: RuleId[]): Accepted {
  const over: GameState = { ...whistle(state), next: 'final', declared: null, clockRunning: false };
  const margin = lead(state, 'home');
  if (margin === 0) return accept(over, ruling('final', `The game ends in a tie: ${scoreText(state)}.`, rules));
  const team = margin > 0 ? 'home' : 'away';
  return accept(over, ruling('final', `Final: ${scoreText(state)}. ${state.names[team]} wins.`, rules, { team }));
}
