import { markOff, opponent, type Place, tidy, yardLine } from '../field.ts';
import { resume } from '../period.ts';
import { callNext, type InPlay, spotFor } from '../play.ts';
import { type Accepted, announce, type RuleId, ruling } from '../ruling.ts';
import { tryFails } from '../scoring.ts';
import { carried, endZoneOfCarrier, sheltered } from '../scrimmage/carry.ts';
import { countDown, firstDown, newSeries, reaches } from '../series.ts';
import { carryingTeam, type GameState } from '../state.ts';
import { atText, yardsText } from '../words.ts';

/** A penalty's length as announced, with BASE-15 cited when it was cut short. */
export function markedOff(from: number, to: number, full: number): { yards: number; text: string; rules: RuleId[] } {
  const yards = tidy(Math.abs(to - from));
  return yards < full
    ? { yards, text: `half the distance, ${yardsText(yards)}`, rules: ['BASE-15'] }
    : { yards, text: yardsText(yards), rules: [] };
}

/** BASE-22: a half does not end on roughing, so long as the fouled team has the ball. */
function resumeAfterFoul(state: GameState, ...rules: RuleId[]): Accepted {
  if (state.clock > 0 || state.quarter % 2 === 1) return resume(state, ...rules);
  const call = ruling('notice', 'Time has expired, and the foul gives one untimed down.', ['BASE-22']);
  return announce(call, callNext(state, ...rules));
}

/** PEN-8: a tackle toppled the carrier at `at`, short of a score. */
export function roughing(state: InPlay, at: Place, passing = false): Accepted {
  const team = carryingTeam(state);
  const offender = opponent(team);
  const where = `Knocked over ${atText(state, at)}`;
  const foul = `${passing ? 'Roughing the passer' : 'Unnecessary roughness'} on ${state.names[offender]}`;
  const enforce = (from: number, rule: RuleId, then: (ballOn: number) => Accepted) => {
    const ballOn = markOff(from, state.settings.roughingYards);
    const { yards, text, rules } = markedOff(from, ballOn, state.settings.roughingYards);
    return announce(
      ruling('penalty', `${foul}: ${text}.`, ['PEN-8', rule, ...rules], { team: offender, yards }),
      then(ballOn),
    );
  };
  const runStands = (then: Accepted) => announce(carried(state, at, where, ['PEN-11']), then);
  const runIsVoid = (then: Accepted) => announce(ruling('notice', `${where}.`, ['PEN-8']), then);

  if (state.play.stage.is === 'return') {
    if (state.tryValue) return runIsVoid(tryFails(state, 'PAT-7'));
    const isTouchback = sheltered(state) && endZoneOfCarrier(state, at) === 'own';
    const from = isTouchback ? state.settings.touchbackSpot : spotFor(state, team, at);
    // ON-19: once the no-time play has lost the ball, nothing more is owed to anyone.
    const then = state.lastChanceTaken ? resume : resumeAfterFoul;
    return runStands(enforce(from, 'PEN-11', (ballOn) => then(newSeries(state, team, ballOn), 'BASE-30')));
  }
  if (state.tryValue)
    return runIsVoid(enforce(state.ballOn, 'PAT-11', (ballOn) => callNext({ ...state, ballOn }, 'PAT-11')));
  if (yardLine(at) < state.ballOn)
    return runIsVoid(enforce(state.ballOn, 'PEN-11', (ballOn) => afterRoughing(state, ballOn, false)));
  return runStands(enforce(spotFor(state, team, at), 'PEN-11', (ballOn) => afterRoughing(state, ballOn, true)));
}

/** PEN-11, PEN-12, ON-20. */
function afterRoughing(state: InPlay, ballOn: number, downCounts: boolean): Accepted {
  const then = state.lastChanceTaken ? (next: GameState) => callNext(next, 'ON-20') : resumeAfterFoul;
  if (reaches(state, ballOn)) return firstDown(state, ballOn, then);
  if (state.settings.roughingFirstDown) return firstDown(state, ballOn, then, 'PEN-12');
  return downCounts && !state.lastChanceTaken ? countDown(state, ballOn, then) : then({ ...state, ballOn }, 'PEN-11');
}
