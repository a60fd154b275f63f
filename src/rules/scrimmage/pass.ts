import type { EventOf, ThrowHit } from '../events.ts';
import { markOff, opponent, yardLine } from '../field.ts';
import { markedOff } from '../fouls/roughing.ts';
import { advance, type InPlay, outOfTurn, snap } from '../play.ts';
import { type Accepted, accept, announce, type Outcome, type RuleId, refuse, ruling } from '../ruling.ts';
import { tryFails } from '../scoring.ts';
import { countDown } from '../series.ts';
import { awaited, type GameState } from '../state.ts';
import { isKickedTry } from '../tries.ts';
import { atText, plural } from '../words.ts';
import { carried, carrierDown, endZoneOfCarrier, startReturn } from './carry.ts';

type Catch = Extract<ThrowHit, { hit: 'skill' | 'opponent' }>;

/** Which attempt the next throw or field-goal kick is, counting from 1. */
export const attemptNumber = ({ play: { stage } }: InPlay): number => ('missed' in stage ? stage.missed + 1 : 1);

export function throwPass(before: GameState, { path, unclear, from }: EventOf<'throw'>): Outcome {
  const due = awaited(before);
  if (isKickedTry(before)) return refuse('A kicked try cannot be passed.', 'HOUSE-6');
  if (due === 'run-after-catch' || due === 'return') return refuse('A down has only one pass.', 'PASS-19');
  if (due !== 'snap' && due !== 'another-throw') return outOfTurn(before, 'A throw');
  const state = snap(before);
  const passer = from ?? (state.play.stage.is === 'scrimmage' ? state.play.stage.at : undefined);
  if (passer && yardLine(passer) > state.ballOn)
    return refuse('A pass must be thrown from behind the line.', 'PASS-19');
  if (unclear) return miss(state, 'PASS-10', 'PASS-11');

  // PASS-12, PASS-13: the first figure or wall settles the throw; the surface and props only lie on the way there.
  const settles = path.findIndex(({ hit }) => hit !== 'ground' && hit !== 'prop');
  const first = path[settles];
  if (!first || first.hit === 'wall') return miss(state, 'PASS-13');
  const onTheWay = new Set(path.slice(0, settles).map(({ hit }) => hit));
  const bounced = onTheWay.has('ground');
  const attempt = `Attempt ${attemptNumber(state)}`;
  const team = state.possession;

  if (first.hit === 'skill') {
    const call = ruling('complete', `${attempt}: complete.`, bounced ? ['PASS-9'] : ['PASS-6'], { team });
    return announce(call, caught(advance(state, { is: 'catch', at: first.at }), first));
  }
  if (bounced) return miss(state, 'PASS-12');
  if (first.hit === 'opponent') {
    const rules: RuleId[] = onTheWay.has('prop') ? ['PASS-2', 'PASS-3'] : ['PASS-2'];
    const call = ruling('interception', `${attempt}: interception.`, rules, { team: opponent(team) });
    return announce(call, caught(startReturn(state, 'interception', first.at), first));
  }
  return announce(ruling('incomplete', `${attempt}: ineligible receiver.`, ['PASS-5'], { team }), ineligible(state));
}

/** PASS-14: a miss uses an attempt, and only the last one uses the down. */
function miss(state: InPlay, ...rules: RuleId[]): Accepted {
  const missed = attemptNumber(state);
  const team = state.possession;
  const call = ruling('miss', `Attempt ${missed}: incomplete.`, rules, { team });
  if (missed === state.settings.passAttempts) return announce(call, incomplete(state, 'That was the last attempt'));
  const left = ruling('notice', `${plural(state.settings.passAttempts - missed, 'attempt')} left.`, ['PASS-1']);
  return accept(advance(state, { is: 'pass', missed }), call, left);
}

export function incomplete(state: InPlay, why: string): Accepted {
  const call = ruling('incomplete', `${why}: the pass is incomplete.`, ['PASS-14'], { team: state.possession });
  return announce(call, state.tryValue ? tryFails(state, 'PAT-7') : countDown(state, state.ballOn));
}

/** PASS-15, PASS-16: whether whoever caught it may run. */
function caught(state: InPlay, { at, touching }: Catch): Accepted {
  const dead = (how: string, ...rules: RuleId[]) =>
    announce(carried(state, at, `${how} ${atText(state, at)}`, rules), carrierDown(state, at, touching === 'wall'));
  if (endZoneOfCarrier(state, at) === 'far') return dead('Caught', 'PASS-15');
  if (touching === 'wall') return dead('A toe-tap catch, dead', 'PASS-7', 'PASS-15');
  if (touching === 'opponent') return dead('A contested catch, dead', 'PASS-8', 'PASS-15');
  if (state.settings.afterCatch === 'dead') return dead('Dead', 'PASS-16');
  const rules: RuleId[] = state.play.stage.is === 'return' ? ['PASS-16', 'PASS-4'] : ['PASS-16'];
  return accept(state, ruling('notice', `Caught ${atText(state, at)}, and free to run.`, rules));
}

/** PEN-7, PEN-10, PAT-10. */
function ineligible(state: InPlay): Accepted {
  const team = state.possession;
  const foul = `Ineligible receiver on ${state.names[team]}`;
  if (state.tryValue)
    return announce(
      ruling('penalty', `${foul}: the down is lost.`, ['PEN-7'], { team, yards: 0 }),
      tryFails(state, 'PAT-10'),
    );
  const ballOn = markOff(state.ballOn, -state.settings.ineligibleYards);
  const { yards, text, rules } = markedOff(state.ballOn, ballOn, state.settings.ineligibleYards);
  const call = ruling('penalty', `${foul}: ${text} and the down.`, ['PEN-7', 'PEN-10', ...rules], { team, yards });
  return announce(call, countDown(state, ballOn));
}
