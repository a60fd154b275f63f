import type { BallEnd } from '../events.ts';
import { FIELD_LENGTH, isEndZone, opponent, type Place, tidy, yardLine } from '../field.ts';
import { type InPlay, snap } from '../play.ts';
import { announce, type Outcome, type RuleId, ruling } from '../ruling.ts';
import { returnKick } from '../scrimmage/carry.ts';
import { touchback } from '../series.ts';
import type { GameState } from '../state.ts';
import { placeText, plural } from '../words.ts';
import { deadKick, endNeeded, isBlocked, isContact, type Kick, pastGoalLine, refuseScrimmageKick } from './kick.ts';

/** PUNT-9 to PUNT-11: the rules that make a touchback of a punt that ended at or past the goal line, if any do. */
function touchbackRules({ at, out }: BallEnd): RuleId[] | undefined {
  if (isEndZone(at, 'far')) return ['PUNT-9'];
  return !out && at.zone === 'stripe' && at.goal === 'far' && at.partPast ? ['PUNT-10', 'PUNT-11', 'GL-4'] : undefined;
}

function punted(state: InPlay, to: Place | undefined, rule: RuleId) {
  const yards = tidy(Math.min(FIELD_LENGTH, to ? yardLine(to) : FIELD_LENGTH) - state.ballOn);
  return ruling('punt', `A punt of ${plural(Math.round(yards), 'yard')}.`, [rule], { team: state.possession, yards });
}

export function punt(before: GameState, { path, end }: Kick): Outcome {
  const refused = refuseScrimmageKick(before, 'A punt');
  if (refused) return refused;
  const state = snap(before);
  const blocked = isBlocked(state, path);

  // PUNT-14: a touch counts only if it comes before the goal line, and then the rest of the path does not.
  const settles = path.find((hit) => pastGoalLine(hit) || hit.hit === 'opponent');
  if (!blocked && settles && isContact(settles) && !pastGoalLine(settles)) {
    const toBall = state.settings.puntReturner === 'moved-to-ball' && end && !end.out && end.at.zone !== 'end-zone';
    const from = toBall ? end.at : settles.at;
    const touch = ruling('notice', `It touched a returner and may be returned from ${placeText(state, from)}.`, [
      'PUNT-4',
      'PUNT-14',
      'PUNT-15',
    ]);
    return announce(punted(state, from, 'PUNT-4'), announce(touch, returnKick(state, 'punt', from)));
  }

  // A blocker may stand in his own end zone, so after a block only the ball's own places show that it crossed.
  const crossed = path.some((hit) => pastGoalLine(hit) && !(blocked && hit.hit === 'opponent'));
  const block = ruling('blocked', 'The punt is blocked.', ['PUNT-13'], { team: state.possession });
  const rules: RuleId[] | undefined = crossed ? ['PUNT-9', 'PUNT-18'] : end && touchbackRules(end);
  if (rules)
    return announce(
      blocked ? block : punted(state, crossed ? undefined : end?.at, rules[0]!),
      touchback(state, opponent(state.possession), state.settings.puntTouchbackSpot, 'Major touchback', ...rules),
    );
  if (!end) return endNeeded(blocked ? 'PUNT-6' : 'PUNT-5');
  if (blocked) return announce(block, deadKick(state, end, 'PUNT-6'));
  const atTheOne = end.at.zone === 'stripe' && end.at.goal === 'far';
  const dead = atTheOne ? deadKick(state, end, 'PUNT-10', 'PUNT-11', 'GL-6') : deadKick(state, end, 'PUNT-5');
  return announce(punted(state, end.at, end.out ? 'PUNT-12' : 'PUNT-5'), dead);
}
