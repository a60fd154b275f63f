import { markOff, opponent, type Team } from './field.ts';
import { afterOvertimeTry } from './overtime.ts';
import { resume } from './period.ts';
import { type Accepted, announce, type RuleId, ruling } from './ruling.ts';
import { type GameState, PLAIN_KICKOFF, tryDue } from './state.ts';
import { tryPoints } from './tries.ts';
import { plural } from './words.ts';

const add = (state: GameState, team: Team, points: number): GameState => ({
  ...state,
  score: { ...state.score, [team]: state.score[team] + points },
});

/** KO-3, PEN-13, PEN-14: the kick is from the usual spot, moved by each penalty owed. */
export const kickoffDue = (state: GameState, team: Team, kickoff: GameState['kickoff']): GameState => ({
  ...state,
  next: 'kickoff',
  possession: team,
  ballOn: kickoff.penalties.reduce(
    markOff,
    kickoff.afterSafety ? state.settings.safetyKickSpot : state.settings.kickoffSpot,
  ),
  tryValue: null,
  kickoff,
});

/** BASE-10, PAT-8: however a try ends, the team that scored the touchdown kicks off. */
const afterTry = (state: GameState): Accepted =>
  state.round
    ? afterOvertimeTry(state, state.round)
    : resume(kickoffDue(state, state.possession, state.kickoff), 'BASE-10');

export const tryFails = (state: GameState, ...rules: RuleId[]): Accepted =>
  announce(ruling('try-failed', 'The try is no good.', rules, { team: state.possession }), afterTry(state));

/** PEN-14: the score stands, and the next kickoff moves in the scorer's favour. */
function roughedAfterScoring(state: GameState, scorer: Team, then: (state: GameState) => Accepted): Accepted {
  const team = opponent(scorer);
  const yards = state.settings.roughingYards;
  const penalties = [...state.kickoff.penalties, scorer === state.possession ? yards : -yards];
  const text = `Unnecessary roughness on ${state.names[team]} after the score: ${plural(yards, 'yard')} on the kickoff, if one follows.`;
  const call = ruling('penalty', text, ['PEN-14', 'PEN-8'], { team, yards });
  return announce(call, then({ ...state, kickoff: { ...state.kickoff, penalties } }));
}

/** BASE-7, PAT-7, PAT-8: a team has the ball in the end zone it attacks. `toppled`: he was then knocked over. */
export function touchdown(state: GameState, team: Team, rules: RuleId[], toppled = false): Accepted {
  const finish = (scored: GameState, then: (state: GameState) => Accepted) =>
    toppled ? roughedAfterScoring(scored, team, then) : then(scored);
  if (state.tryValue) {
    const points = tryPoints(state);
    const worth = `${plural(points, 'point')} to ${state.names[team]}.`;
    const call =
      team === state.possession
        ? ruling('try-good', `The try is good: ${worth}`, ['PAT-7', `PAT-${state.tryValue}`, ...rules], {
            team,
            points,
          })
        : ruling('try-good', `The defense scores on the try: ${worth}`, ['PAT-8', ...rules], { team, points });
    return announce(call, finish(add(state, team, points), afterTry));
  }
  const call = ruling('touchdown', `Touchdown, ${state.names[team]}.`, [...rules, 'BASE-7'], { team, points: 6 });
  const scored = { ...tryDue(add(state, team, 6), team), kickoff: PLAIN_KICKOFF };
  return announce(
    call,
    finish(scored, (next) => resume(next, 'BASE-7')),
  );
}

/** BASE-9. A try never comes here (PAT-13). */
export function safety(state: GameState, against: Team, ...rules: RuleId[]): Accepted {
  const team = opponent(against);
  const call = ruling('safety', `Safety: 2 points to ${state.names[team]}.`, [...rules, 'BASE-9'], { team, points: 2 });
  const next = kickoffDue(add(state, team, 2), against, { ...PLAIN_KICKOFF, afterSafety: true });
  return announce(call, resume(next, 'BASE-10', 'KO-3'));
}

/** BASE-8. */
export const fieldGoalScored = (state: GameState): Accepted =>
  resume(kickoffDue(add(state, state.possession, 3), state.possession, PLAIN_KICKOFF), 'BASE-10');

/** HOUSE-6. */
export function kickedTryScored(state: GameState, attempt: number): Accepted {
  const [team, points] = [state.possession, tryPoints(state)];
  const text = `Attempt ${attempt}: the kick is good. ${plural(points, 'point')} to ${state.names[team]}.`;
  return announce(ruling('try-good', text, ['HOUSE-6', 'FG-10'], { team, points }), afterTry(add(state, team, points)));
}
