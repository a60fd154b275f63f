import { END_ZONE_DEPTH, FIELD_LENGTH, fromOtherEnd, opponent, tidy, yardLine } from '../field.ts';
import { advance, type InPlay, snap } from '../play.ts';
import { type Accepted, accept, announce, type Outcome, type Refused, type RuleId, refuse, ruling } from '../ruling.ts';
import { fieldGoalScored } from '../scoring.ts';
import { attemptNumber } from '../scrimmage/pass.ts';
import { takeOver } from '../series.ts';
import { ATTEMPTS, awaited, type GameState } from '../state.ts';
import { plural } from '../words.ts';
import { deadKick, endNeeded, isBlocked, type Kick, onTheFly, refuseScrimmageKick } from './kick.ts';

/** FG-1, in yards behind the center. */
export const KICKER_DEPTH = 13;

/** From the kicker to the posts on the end line. */
const length = (state: GameState): number => tidy(FIELD_LENGTH + END_ZONE_DEPTH - state.ballOn + KICKER_DEPTH);

/** FG-14: the kicker has to fit between the center and his own end line. */
export const refuseFieldGoal = (state: GameState): Refused | undefined =>
  refuseScrimmageKick(state, 'A field goal') ??
  (state.ballOn < KICKER_DEPTH - END_ZONE_DEPTH
    ? refuse(`There is no room for the kicker ${KICKER_DEPTH} yards behind the center.`, 'FG-14', 'FG-1')
    : undefined);

/** FG-9: on any down, and inside the 20 too. */
export function fieldGoalMissed(state: InPlay, why: string, rule: RuleId): Accepted {
  const team = state.possession;
  const call = ruling('field-goal-missed', `${why}: the field goal is missed.`, [rule, 'FG-9'], {
    team,
    yards: length(state),
  });
  return announce(call, takeOver(state, opponent(team), fromOtherEnd(state.ballOn)));
}

export function fieldGoal(before: GameState, { path, end }: Kick): Outcome {
  const refused = awaited(before) === 'another-field-goal' ? undefined : refuseFieldGoal(before);
  if (refused) return refused;
  const state = snap(before);
  const team = state.possession;
  const attempt = attemptNumber(state);

  if (isBlocked(state, path)) {
    if (!end) return endNeeded('FG-12');
    const call = ruling('blocked', `Attempt ${attempt}: blocked.`, ['FG-12', 'FG-4'], { team });
    const pastLine = yardLine(end.at) > state.ballOn;
    return announce(
      call,
      pastLine ? fieldGoalMissed(state, 'It got past the line', 'FG-8') : deadKick(state, end, 'FG-7'),
    );
  }

  const post = path.find(({ hit }) => hit === 'frame' || hit === 'support' || hit === 'through')?.hit;
  if (post !== 'support' && onTheFly(path).some(({ hit }) => hit === 'through')) {
    const text = `Attempt ${attempt}: the field goal is good. 3 points to ${state.names[team]}.`;
    const call = ruling('field-goal', text, ['FG-10', 'BASE-8'], { team, points: 3, yards: length(state) });
    return announce(call, fieldGoalScored(state));
  }

  const rule = post === 'frame' ? 'FG-5' : post === 'support' ? 'FG-6' : 'FG-11';
  const call = ruling('miss', `Attempt ${attempt}: no good.`, [rule], { team });
  if (post === 'frame') return announce(call, fieldGoalMissed(state, 'A rebound off the U ends the attempts', 'FG-5'));
  if (attempt === ATTEMPTS) return announce(call, fieldGoalMissed(state, 'That was the last attempt', 'FG-11'));
  const left = ruling('notice', `${plural(ATTEMPTS - attempt, 'attempt')} left.`, ['FG-3']);
  return accept(advance(state, { is: 'field-goal', missed: attempt }), call, left);
}
