import { END_ZONE_DEPTH, FIELD_LENGTH, fromOtherEnd, opponent, tidy, yardLine } from '../field.ts';
import { advance, type InPlay, snap } from '../play.ts';
import { type Accepted, accept, announce, type Outcome, type Refused, type RuleId, refuse, ruling } from '../ruling.ts';
import { fieldGoalScored, kickedTryScored, tryFails } from '../scoring.ts';
import { attemptNumber } from '../scrimmage/pass.ts';
import { takeOver } from '../series.ts';
import { awaited, type GameState } from '../state.ts';
import { isKickedTry } from '../tries.ts';
import { plural } from '../words.ts';
import { deadKick, endNeeded, isBlocked, type Kick, onTheFly, refuseScrimmageKick } from './kick.ts';

/** FG-1, in yards behind the center. */
export const KICKER_DEPTH = 13;

/** From the kicker to the posts on the end line. */
const length = (state: GameState): number => tidy(FIELD_LENGTH + END_ZONE_DEPTH - state.ballOn + KICKER_DEPTH);

/** FG-14: the kicker has to fit between the center and his own end line. */
export const refuseFieldGoal = (state: GameState): Refused | undefined =>
  (isKickedTry(state) ? undefined : refuseScrimmageKick(state, 'A field goal')) ??
  (state.ballOn < KICKER_DEPTH - END_ZONE_DEPTH
    ? refuse(`There is no room for the kicker ${KICKER_DEPTH} yards behind the center.`, 'FG-14', 'FG-1')
    : undefined);

/** FG-9: on any down, and inside the 20 too. */
export function fieldGoalMissed(state: InPlay, why: string, rule: RuleId): Accepted {
  if (isKickedTry(state)) return announce(ruling('notice', `${why}.`, [rule]), tryFails(state, 'HOUSE-6'));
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
  const allowed = state.settings.fieldGoalAttempts;

  if (isBlocked(state, path)) {
    const call = ruling('blocked', `Attempt ${attempt}: blocked.`, ['FG-12', 'FG-4'], { team });
    if (isKickedTry(state)) return announce(call, tryFails(state, 'HOUSE-6'));
    if (!end) return endNeeded('FG-12');
    const pastLine = yardLine(end.at) > state.ballOn;
    return announce(
      call,
      pastLine ? fieldGoalMissed(state, 'It got past the line', 'FG-8') : deadKick(state, end, 'FG-7'),
    );
  }

  const post = path.find(({ hit }) => hit === 'frame' || hit === 'support' || hit === 'through')?.hit;
  if (post !== 'support' && onTheFly(path).some(({ hit }) => hit === 'through')) {
    if (isKickedTry(state)) return kickedTryScored(state, attempt);
    const text = `Attempt ${attempt}: the field goal is good. 3 points to ${state.names[team]}.`;
    const call = ruling('field-goal', text, ['FG-10', 'BASE-8'], { team, points: 3, yards: length(state) });
    return announce(call, fieldGoalScored(state));
  }

  const rule = post === 'frame' ? 'FG-5' : post === 'support' ? 'FG-6' : 'FG-11';
  const call = ruling('miss', `Attempt ${attempt}: no good.`, [rule], { team });
  if (post === 'frame') return announce(call, fieldGoalMissed(state, 'A rebound off the U ends the attempts', 'FG-5'));
  if (attempt === allowed) return announce(call, fieldGoalMissed(state, 'That was the last attempt', 'FG-11'));
  const left = ruling('notice', `${plural(allowed - attempt, 'attempt')} left.`, ['FG-3']);
  return accept(advance(state, { is: 'field-goal', missed: attempt }), call, left);
}
