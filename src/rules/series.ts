import { FIELD_LENGTH, fromOtherEnd, opponent, type Team, tidy } from './field.ts';
import { resume } from './period.ts';
import { type Accepted, announce, type RuleId, ruling } from './ruling.ts';
import type { GameState } from './state.ts';

export const SERIES_YARDS = 10;
export const LAST_DOWN = 4;

/** BASE-5: a line to gain that would lie on or past the goal line is the goal itself. */
export const lineAhead = (ballOn: number, yards: number): GameState['lineToGain'] =>
  tidy(ballOn + yards) >= FIELD_LENGTH ? 'goal' : tidy(ballOn + yards);

/** BASE-3, BASE-30. `ballOn` counts from `team`'s own goal line. */
export const newSeries = (state: GameState, team: Team, ballOn: number): GameState => ({
  ...state,
  next: 'down',
  possession: team,
  ballOn,
  down: 1,
  lineToGain: lineAhead(ballOn, SERIES_YARDS),
});

/** BASE-4: reaching the line exactly is enough. */
export const reaches = ({ lineToGain }: GameState, x: number): boolean =>
  lineToGain !== 'goal' && tidy(x) >= lineToGain;

/** Ends the play with a new series for `team`. */
export function takeOver(state: GameState, team: Team, ballOn: number): Accepted {
  const next = newSeries(state, team, ballOn);
  return next.lineToGain === 'goal' ? resume(next, 'BASE-30', 'BASE-5') : resume(next, 'BASE-30');
}

export function touchback(state: GameState, team: Team, ballOn: number, name: string, ...rules: RuleId[]): Accepted {
  return announce(ruling('touchback', `${name}.`, rules, { team }), takeOver(state, team, ballOn));
}

/** How the game goes on once a down has been counted. */
type Then = (state: GameState, ...rules: RuleId[]) => Accepted;

export function firstDown(state: GameState, ballOn: number, then: Then, rule: RuleId = 'BASE-4'): Accepted {
  const team = state.possession;
  const next = newSeries(state, team, ballOn);
  const call = ruling('first-down', 'First down.', [rule], { team });
  return announce(call, then(next, next.lineToGain === 'goal' ? 'BASE-5' : 'BASE-3'));
}

/** BASE-3, BASE-4, BASE-6: the offense still has the ball, at `ballOn`, and the down is used. */
export function countDown(state: GameState, ballOn: number, then: Then = resume): Accepted {
  const team = state.possession;
  if (reaches(state, ballOn)) return firstDown(state, ballOn, then);
  if (state.down < LAST_DOWN) return then({ ...state, ballOn, down: state.down + 1 }, 'BASE-3');
  const call = ruling('turnover-on-downs', 'Turnover on downs.', ['BASE-6'], { team });
  return announce(call, takeOver(state, opponent(team), fromOtherEnd(ballOn)));
}

/** BASE-17: as `resume`, after a down that does not halt a running clock. */
export function resumeRunning(state: GameState, ...rules: RuleId[]): Accepted {
  const resumed = resume(state, ...rules);
  return { ...resumed, state: { ...resumed.state, clockRunning: state.clockRunning && state.clock > 0 } };
}
