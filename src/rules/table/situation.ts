// The table's word on where the game stands, and states made to order.
import type { EventOf, Situation } from '../events.ts';
import { type Direction, fromOtherEnd, opponent, opposite, snapSpot, type Team, tidy } from '../field.ts';
import { newRound } from '../overtime.ts';
import { half, OVERTIME, resume } from '../period.ts';
import { callNext, outOfTurn } from '../play.ts';
import { announce, type Outcome, type Refused, refuse, ruling } from '../ruling.ts';
import { kickoffDue } from '../scoring.ts';
import { lineAhead, newSeries, reaches, SERIES_YARDS } from '../series.ts';
import type { Settings } from '../settings.ts';
import { awaited, type GameState, newGame, PLAIN_KICKOFF, quarterLength, tryDue } from '../state.ts';

/** Refuses a clock or timeouts that a game with these settings cannot have. */
export function refuseAllowances(
  settings: Settings,
  { clock = 0, timeouts }: Pick<Situation, 'clock' | 'timeouts'>,
): Refused | undefined {
  if (settings.timing === 'play-count' && !Number.isInteger(clock))
    return refuse('Plays left must be a whole number.', 'BASE-18');
  if (timeouts && Math.max(timeouts.home, timeouts.away) > settings.timeoutsPerHalf)
    return refuse(`A team has at most ${settings.timeoutsPerHalf} timeouts in a half.`, 'BASE-23');
  return undefined;
}

function refuseSituation({ settings }: GameState, quarter: number, situation: Situation): Refused | undefined {
  if (quarter === OVERTIME && situation.next !== 'try') return refuse('Overtime has only tries.', 'OT-10');
  if (situation.next === 'down' && situation.ballOn === undefined) return refuse('Say where the ball is.');
  return refuseAllowances(settings, situation);
}

export function setSituation(before: GameState, situation: Situation): Outcome {
  const { settings } = before;
  const { quarter = before.quarter, next, possession } = situation;
  const refused = refuseSituation(before, quarter, situation);
  if (refused) return refused;
  const fresh = newGame(settings, before.names);
  const overtime = quarter === OVERTIME;
  const sameQuarter = quarter === before.quarter;
  const opening =
    before.quarter === 1 && ['toss', 'toss-choice', 'end-choice'].includes(before.next) && next === 'kickoff';
  const state: GameState = {
    ...fresh,
    ...(before.deferredBy && { deferredBy: before.deferredBy }),
    quarter,
    clock: overtime ? 0 : (situation.clock ?? (sameQuarter ? before.clock : quarterLength(settings))),
    score: situation.score ?? before.score,
    timeouts: overtime
      ? { home: 0, away: 0 }
      : (situation.timeouts ?? (half({ quarter }) === half(before) ? before : fresh).timeouts),
    homeAttacks: situation.homeAttacks ?? before.homeAttacks,
    secondHalfKicker: situation.secondHalfKicker ?? (opening ? opponent(possession) : before.secondHalfKicker),
  };
  const call = ruling('notice', 'The table sets the state of the game.', ['BASE-31']);
  if (next === 'try') return announce(call, resume((overtime ? newRound : tryDue)(state, possession), 'BASE-31'));
  if (next === 'kickoff') {
    const due = kickoffDue(state, possession, { ...PLAIN_KICKOFF, afterSafety: situation.afterSafety ?? false });
    return announce(call, resume(moveKick(due, situation.ballOn ?? due.ballOn), 'BASE-31'));
  }
  // A down with no time left is an untimed one that is still owed (BASE-22).
  const { ballOn = state.ballOn, down = 1, toGo = SERIES_YARDS } = situation;
  const due = { ...newSeries(state, possession, ballOn), down, lineToGain: lineAhead(ballOn, toGo) };
  return announce(call, callNext(due, 'BASE-31'));
}

/** A kick that is not on its usual spot was moved by a penalty, which would move a fourth-and-15 too (ON-14). */
const moveKick = (state: GameState, ballOn: number): GameState =>
  ballOn === state.ballOn
    ? state
    : {
        ...state,
        ballOn,
        kickoff: { ...state.kickoff, penalties: [...state.kickoff.penalties, tidy(ballOn - state.ballOn)] },
      };

/** A series that has not begun moves with the ball; otherwise the line to gain stays, unless the ball reaches it. */
export function withBallOn(state: GameState, ballOn: number): GameState {
  if (state.next === 'kickoff') return moveKick(state, ballOn);
  const unbegun = state.down === 1 && state.lineToGain === lineAhead(state.ballOn, SERIES_YARDS);
  return state.next === 'down' && (unbegun || reaches(state, ballOn))
    ? newSeries(state, state.possession, ballOn)
    : { ...state, ballOn };
}

/** The ball follows the teams. */
export function moveBall(before: GameState, { ballOn }: EventOf<'spot'>): Outcome {
  if (before.play || !['snap', 'kickoff'].includes(awaited(before))) return outOfTurn(before, 'Moving the ball');
  const moved = withBallOn({ ...before, lastPlay: null }, ballOn);
  return announce(ruling('notice', 'The table moves the ball.', ['BASE-31']), callNext(moved, 'BASE-31'));
}

/** A game at any moment between plays. Throws a RangeError if there is no such moment. */
export function stateAt(situation: Situation, settings: Partial<Settings> = {}): GameState {
  const outcome = setSituation(newGame(settings), situation);
  if (!outcome.ok) throw new RangeError(outcome.reason);
  return outcome.state;
}

/** The event that opens a game without a toss: `kicking` kicks off toward that end of the board. */
export const openingKickoff = (kicking: Team, toward: Direction): EventOf<'situation'> => ({
  type: 'situation',
  next: 'kickoff',
  possession: kicking,
  homeAttacks: kicking === 'home' ? toward : opposite(toward),
});

export interface LonePlay {
  readonly play: 'pass' | 'run' | 'kickoff' | 'onside' | 'punt' | 'field-goal';
  /** The line of the snap or kick, in yards from the left goal line. */
  readonly line: number;
  readonly toward: Direction;
}

/** A state in which to rule one play outside any game. The home team has the ball, and the teams are named for their parts. */
export function stateForPlay({ play, line, toward }: LonePlay, settings: Partial<Settings> = {}): GameState {
  const ballOn = snapSpot(toward === 'right' ? line : fromOtherEnd(line));
  const kickoff = play === 'kickoff' || play === 'onside';
  const declared = play === 'onside' || play === 'punt' || play === 'field-goal' ? play : null;
  const state = stateAt(
    { next: kickoff ? 'kickoff' : 'down', possession: 'home', ballOn, homeAttacks: toward },
    settings,
  );
  return {
    ...state,
    declared,
    names: kickoff ? { home: 'Kicking team', away: 'Receiving team' } : { home: 'Offense', away: 'Defense' },
  };
}
