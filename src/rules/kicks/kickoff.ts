import { isEndZone, opponent, tidy, yardLine } from '../field.ts';
import { type InPlay, startClock } from '../play.ts';
import { type Accepted, announce, type Outcome, type RuleId, ruling } from '../ruling.ts';
import { returnKick } from '../scrimmage/carry.ts';
import { takeOver, touchback } from '../series.ts';
import { atText } from '../words.ts';
import { endNeeded, isContact, type Kick, pastGoalLine } from './kick.ts';

/** KO-5, KO-9: the receivers' 20, which the ball must pass on the fly. */
export const LANDING_LINE = 80;
/** KO-8: the kickers' 45, counted from the receivers' goal line. */
export const PLUS_45 = 55;

export const kicked = (state: InPlay, text: string, rules: RuleId[], to?: number) =>
  ruling('kickoff', text, rules, {
    team: state.possession,
    ...(to === undefined ? {} : { yards: tidy(to - state.ballOn) }),
  });

/** KO-13, KO-14: the touchback depends on where the ball first came down. */
export function kickoffTouchback(state: InPlay, { path: [first] }: Kick): Accepted {
  const receivers = opponent(state.possession);
  return first === undefined || pastGoalLine(first)
    ? announce(
        kicked(state, 'The kick passes the goal line on the fly.', ['KO-13', 'KO-16']),
        touchback(state, receivers, state.settings.majorTouchbackSpot, 'Major touchback', 'KO-13'),
      )
    : announce(
        kicked(state, 'The kick lands, then passes the goal line.', ['KO-14', 'KO-16']),
        touchback(state, receivers, state.settings.minorTouchbackSpot, 'Minor touchback', 'KO-14'),
      );
}

/** KO-7, PEN-5. */
function illegal(state: InPlay, text: string, ...rules: RuleId[]): Accepted {
  const team = state.possession;
  const foul = `Illegal kickoff by ${state.names[team]}: the ball goes to the PLUS-45.`;
  const call = ruling('penalty', foul, ['KO-7', 'KO-8', 'PEN-5'], { team, yards: 0 });
  return announce(kicked(state, text, rules), announce(call, takeOver(state, opponent(team), PLUS_45)));
}

/** A kickoff that was not announced as onside. A figure counts only as a place to land (KO-20, ON-2). */
export function conventionalKickoff(state: InPlay, kick: Kick): Outcome {
  const { path, end } = kick;
  const landing = path[0] ? (isContact(path[0]) ? path[0].at : undefined) : end?.out ? undefined : end?.at;
  if (landing && yardLine(landing) <= LANDING_LINE)
    return illegal(state, 'The kick does not pass the 20 on the fly.', 'KO-5', 'KO-9');
  if (path.some(pastGoalLine) || (end && isEndZone(end.at, 'far'))) return kickoffTouchback(state, kick);
  if (!end) return endNeeded('KO-11');
  if (end.out) return illegal(state, 'The kick goes out of bounds.', 'KO-6', 'KO-18');
  const rules: RuleId[] =
    end.at.zone === 'stripe' ? ['KO-15', 'GL-3'] : yardLine(end.at) <= LANDING_LINE ? ['KO-17'] : ['KO-10'];
  const text = `The kick stops ${atText(state, end.at)} and is returned from there.`;
  return announce(
    kicked(state, text, [...rules, 'KO-11'], yardLine(end.at)),
    returnKick(startClock(state), 'kickoff', end.at),
  );
}
