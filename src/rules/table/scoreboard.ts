// BASE-31: the table corrects part of the scoreboard. Unlike a situation, this leaves the rest of the game as it is.
import type { EventOf } from '../events.ts';
import { fromOtherEnd, opponent, type Team } from '../field.ts';
import { newRound } from '../overtime.ts';
import { final, OVERTIME, resume } from '../period.ts';
import { advance, callNext, snap } from '../play.ts';
import { accept, announce, type Outcome, type Refused, refuse, ruling } from '../ruling.ts';
import { kickoffDue } from '../scoring.ts';
import { lineAhead, newSeries } from '../series.ts';
import {
  attempting,
  attemptsAllowed,
  awaited,
  type GameState,
  PLAIN_KICKOFF,
  quarterLength,
  tryDue,
} from '../state.ts';
import { plural, standingText } from '../words.ts';
import { refuseAllowances, withBallOn } from './situation.ts';

type Change = EventOf<'scoreboard'>;

/** The parts that say what is to be played. Changing one ends a play that is under way. */
const LINE_UP = ['quarter', 'next', 'possession', 'fromHomeGoal', 'down', 'toGo'] as const;

/** The parts that can change in mid-play. The snap takes them too, since a foul or no play goes back to it. */
function withTallies(state: GameState, change: Change): GameState {
  const { points, timeouts, clock = state.clock, homeAttacks = state.homeAttacks } = change;
  // A correction to an earlier play may have taken away the very points that were taken off here.
  const score = (team: Team): number => Math.max(0, state.score[team] + (points?.[team] ?? 0));
  return {
    ...state,
    score: { home: score('home'), away: score('away') },
    timeouts: { home: timeouts?.home ?? state.timeouts.home, away: timeouts?.away ?? state.timeouts.away },
    clock,
    clockRunning: state.clockRunning && change.clock === undefined,
    homeAttacks,
    play: state.play && { ...state.play, snap: withTallies(state.play.snap, change) },
    lastPlay: null,
  };
}

function withQuarter(state: GameState, { quarter = state.quarter, clock }: Change): GameState {
  if (quarter === OVERTIME) return { ...state, quarter, clock: 0, timeouts: { home: 0, away: 0 } };
  const needsTime = quarter !== state.quarter && state.clock === 0 && clock === undefined;
  return { ...state, quarter, clock: needsTime ? quarterLength(state.settings) : state.clock, round: null };
}

/** A kick or a try goes to its usual spot. For a down, the ball stays where it lies. */
function due(state: GameState, next: NonNullable<Change['next']>, team: Team): GameState {
  const cleared = { ...state, tryValue: null, kickoff: PLAIN_KICKOFF, lastChanceTaken: false };
  if (next === 'try') return (state.quarter === OVERTIME ? newRound : tryDue)(cleared, team);
  if (next === 'kickoff') return kickoffDue(cleared, team, PLAIN_KICKOFF);
  return newSeries(cleared, team, team === state.possession ? state.ballOn : fromOtherEnd(state.ballOn));
}

function withLineUp(before: GameState, change: Change): GameState | Refused {
  let state = withQuarter({ ...before, play: null, declared: null, clockRunning: false }, change);
  const overtime = state.quarter === OVERTIME;
  const { next = overtime ? 'try' : state.next, possession = state.possession, fromHomeGoal } = change;
  if (next !== 'kickoff' && next !== 'down' && next !== 'try')
    return refuse('Say what comes next: a kickoff, a down or a try.');
  if (overtime && next !== 'try') return refuse('Overtime has only tries.', 'OT-10');
  if (before.quarter === 1 && ['toss', 'toss-choice'].includes(before.next) && next === 'kickoff')
    state = { ...state, secondHalfKicker: opponent(possession) };
  if (next !== state.next || possession !== state.possession || (overtime && !state.round))
    state = due(state, next, possession);
  if (fromHomeGoal !== undefined)
    state = withBallOn(state, possession === 'home' ? fromHomeGoal : fromOtherEnd(fromHomeGoal));
  if (next !== 'down') return state;
  const lineToGain = change.toGo === undefined ? state.lineToGain : lineAhead(state.ballOn, change.toGo);
  return { ...state, down: change.down ?? state.down, lineToGain };
}

/** PASS-1, FG-3. */
function withAttempts(state: GameState, left: number): GameState | Refused {
  if (!['snap', 'another-throw', 'another-field-goal'].includes(awaited(state)))
    return refuse('Attempts are counted only while a pass or a field goal can be tried.', 'PASS-1', 'FG-3');
  const is = attempting(state);
  const allowed = attemptsAllowed(state, is);
  if (left > allowed)
    return refuse(`This game allows ${plural(allowed, 'attempt')} at most.`, is === 'pass' ? 'PASS-1' : 'FG-3');
  if (left === allowed) return state.play ? advance(snap(state), { is: 'scrimmage' }) : state;
  return advance(snap(state), { is, missed: allowed - left });
}

export function setScoreboard(before: GameState, change: Change): Outcome {
  const tallied = withTallies(before, change);
  const refused = refuseAllowances(before.settings, { clock: change.clock, timeouts: tallied.timeouts });
  if (refused) return refused;
  const lined = LINE_UP.some((part) => change[part] !== undefined)
    ? withLineUp(tallied, change)
    : withQuarter(tallied, change);
  if ('ok' in lined) return lined;
  const state = change.attempts === undefined ? lined : withAttempts(lined, change.attempts);
  if ('ok' in state) return state;

  const attempts = change.attempts === undefined ? '' : ` ${plural(change.attempts, 'attempt')} left.`;
  const call = ruling('notice', `The scoreboard is set. ${standingText(state)}${attempts}`, ['BASE-31']);
  if (state.play) return accept(state, call);
  if (state.next === 'final') return announce(call, final(state, 'BASE-31'));
  // Taking the last of the time off ends the quarter. A down that was untimed already is still owed (BASE-22).
  const expires = change.clock === 0 && ['kickoff', 'down', 'try'].includes(state.next);
  return announce(call, (expires ? resume : callNext)(state, 'BASE-31'));
}
