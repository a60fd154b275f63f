import type { BallEnd, EventOf } from '../events.ts';
import { opponent, type Place, type Team, yardLine } from '../field.ts';
import { resume, rewind } from '../period.ts';
import { advance, type InPlay, snap, spotFor } from '../play.ts';
import { type Accepted, accept, announce, type Outcome, type RuleId, refuse, ruling } from '../ruling.ts';
import { safety, touchdown, tryFails } from '../scoring.ts';
import { countDown, LAST_DOWN, reaches, resumeRunning, takeOver, touchback } from '../series.ts';
import { carryingTeam, type GameState, seenBy } from '../state.ts';
import { atText } from '../words.ts';
import { carried, endZoneOfCarrier } from './carry.ts';
import { refuseWithoutCarrier } from './run.ts';

export function fumble(before: GameState, { lostAt, end, afterTackle }: EventOf<'fumble'>): Outcome {
  if (before.settings.fumbles === 'none') return refuse('This game is played without fumbles.', 'FUM-13');
  const tackled = before.lastPlay?.beforeTackle;
  if (afterTackle && !tackled) return refuse('There is no tackle whose check could still be a fumble.', 'FUM-13');
  const carrying = afterTackle && tackled ? rewind(before, tackled) : before;
  const refused = refuseWithoutCarrier(carrying, 'A fumble');
  if (refused) return refused;

  const state = snap(carrying);
  const team = carryingTeam(state);
  if (endZoneOfCarrier(state, lostAt) === 'far')
    return announce(
      carried(state, lostAt, 'Over the goal line before the ball came off', ['GL-8']),
      touchdown(state, team, ['GL-1']),
    );
  const then = end.out ? outOfBounds(state, team, lostAt, end) : inBounds(state, team, lostAt, end.at);
  const carry = carried(state, lostAt, `Lost ${atText(state, lostAt)}`, ['FUM-13']);
  // After a tackle, the carry has been announced already.
  return announce(
    ruling('fumble', `Fumble by ${state.names[team]}.`, ['FUM-13'], { team }),
    afterTackle ? then : announce(carry, then),
  );
}

/** FUM-2, FUM-8, FUM-12. */
const shortOnFourthDown = (state: InPlay, ...places: Place[]): boolean =>
  state.play.stage.is !== 'return' &&
  state.down === LAST_DOWN &&
  places.some((place) => !reaches(state, spotFor(state, state.possession, place)));

const hasIt = (state: InPlay, team: Team, text: string, rules: RuleId[]) =>
  ruling('recovery', `${text}: ${state.names[team]} ball.`, rules, { team });

function handOver(state: InPlay, at: Place, ...rules: RuleId[]): Accepted {
  const team = opponent(state.possession);
  const call = hasIt(state, team, 'Short on fourth down, so there is no toss', ['FUM-2', ...rules]);
  return announce(call, takeOver(state, team, spotFor(state, team, at)));
}

function inBounds(state: InPlay, team: Team, lostAt: Place, at: Place): Accepted {
  const inEndZone = at.zone === 'end-zone';
  if (!inEndZone && state.tryValue) return tryFails(state, 'PAT-12');
  if (!inEndZone && shortOnFourthDown(state, lostAt, at)) return handOver(state, at, 'FUM-8', 'FUM-6');
  const call = ruling(
    'notice',
    `The ball is loose ${atText(state, at)}. Toss for it.`,
    inEndZone ? ['FUM-1', 'FUM-3'] : ['FUM-1'],
  );
  return accept(advance(state, { is: 'toss', of: 'fumble', at, returning: team !== state.possession }), call);
}

/** FUM-9, FUM-10: nobody gains by fumbling forward. */
function outOfBounds(state: InPlay, team: Team, lostAt: Place, end: BallEnd): Accepted {
  if (state.tryValue) return tryFails(state, 'PAT-12', 'PAT-13');
  if (endZoneOfCarrier(state, end.at) === 'far')
    return touchback(
      state,
      opponent(team),
      state.settings.touchbackSpot,
      'Out of the end zone: touchback',
      'FUM-10',
      'BASE-29',
    );
  const progress = (place: Place) => yardLine(seenBy(state, team, place));
  const at = progress(end.at) > progress(lostAt) ? lostAt : end.at;
  if (endZoneOfCarrier(state, at) === 'own') return safety(state, team, 'FUM-10');
  if (shortOnFourthDown(state, at)) return handOver(state, at, 'FUM-9');
  const ballOn = spotFor(state, team, at);
  const call = hasIt(state, team, 'Out of bounds', ['FUM-9', 'BND-5']);
  return announce(call, team === state.possession ? countDown(state, ballOn, resume) : takeOver(state, team, ballOn));
}

/** FUM-4 to FUM-7, FUM-12, PAT-12, PUNT-7: `winner` won the toss for a ball that `lostBy` left at `at`. */
export function recoverLooseBall(state: InPlay, lostBy: Team, at: Place, winner: Team, ofKick: boolean): Accepted {
  const seen = seenBy(state, winner, at);
  const call = (...rules: RuleId[]) =>
    ruling('recovery', `${state.names[winner]} wins the toss and recovers ${atText(state, at)}.`, rules, {
      team: winner,
    });
  if (seen.zone === 'end-zone') {
    const inLosersEndZone = (seen.goal === 'own') === (winner === lostBy);
    const rule = state.tryValue ? 'PAT-12' : ofKick ? 'PUNT-7' : inLosersEndZone ? 'FUM-4' : 'FUM-5';
    if (seen.goal === 'far') return announce(call(rule), touchdown(state, winner, [rule]));
    if (state.tryValue) return announce(call(rule), tryFails(state, 'PAT-13'));
    if (inLosersEndZone) return announce(call(rule), safety(state, winner, rule));
    return announce(call(rule), touchback(state, winner, state.settings.touchbackSpot, 'Touchback', rule, 'BASE-29'));
  }
  const ballOn = spotFor(state, winner, at);
  const rules: RuleId[] = at.zone === 'stripe' ? ['FUM-1', 'FUM-11'] : ['FUM-1', 'FUM-6'];
  if (lostBy !== state.possession) return announce(call(...rules, 'FUM-12'), takeOver(state, winner, ballOn));
  if (winner !== lostBy) return announce(call(...rules), takeOver(state, winner, ballOn));
  return announce(call(...rules, 'FUM-7'), countDown(state, ballOn, resumeRunning));
}
