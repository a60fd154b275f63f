// A carry, from getting the ball to being down with it.
import { FIELD_LENGTH, isEndZone, opponent, type Place, tidy, yardLine } from '../field.ts';
import { resume } from '../period.ts';
import { advance, type InPlay, spotFor } from '../play.ts';
import { type Accepted, accept, announce, type RuleId, type Ruling, ruling } from '../ruling.ts';
import { safety, touchdown, tryFails } from '../scoring.ts';
import { countDown, resumeRunning, takeOver, touchback } from '../series.ts';
import { carryingTeam, type Stage, seenBy } from '../state.ts';
import { plural } from '../words.ts';

/** Which end zone the carrier is wholly in, as he sees it. */
export function endZoneOfCarrier(state: InPlay, at: Place): 'own' | 'far' | null {
  const place = seenBy(state, carryingTeam(state), at);
  return place.zone === 'end-zone' ? place.goal : null;
}

/** PASS-17. */
export const sheltered = ({ play: { stage } }: InPlay): boolean => stage.is === 'return' && stage.sheltered;

/** Announces a carry that ended at `at`, with the yards it made. */
export function carried(state: InPlay, at: Place, text: string, rules: RuleId[], passing = false): Ruling {
  const team = carryingTeam(state);
  const { stage } = state.play;
  const onField = (place: Place) => Math.min(FIELD_LENGTH, Math.max(0, yardLine(seenBy(state, team, place))));
  const start = stage.is === 'return' ? onField(stage.from) : state.ballOn;
  const yards = tidy((at.zone === 'end-zone' ? onField(at) : spotFor(state, team, at)) - start);
  const whole = Math.round(Math.abs(yards));
  const gain = whole === 0 ? 'no gain' : `a ${yards > 0 ? 'gain' : 'loss'} of ${whole}`;
  if (stage.is === 'return')
    return ruling('return', `${text}: ${yards > 0 ? `a return of ${plural(whole, 'yard')}` : gain}.`, rules, {
      team,
      yards,
    });
  const kind = stage.is === 'catch' ? 'reception' : passing && yards < 0 ? 'sack' : 'run';
  if (kind !== 'sack') return ruling(kind, `${text}: ${gain}.`, rules, { team, yards });
  return ruling(kind, `${text}: a sack, for ${gain}.`, [...rules, 'PASS-19'], { team, yards });
}

/** The carrier is down at `at`. `outOfBounds` halts a running clock (BASE-17). */
export function carrierDown(state: InPlay, at: Place, outOfBounds = false): Accepted {
  const team = carryingTeam(state);
  const endZone = endZoneOfCarrier(state, at);
  if (endZone === 'far') return touchdown(state, team, ['GL-1', 'GL-8']);
  if (state.tryValue) return tryFails(state, endZone ? 'PAT-13' : at.zone === 'stripe' ? 'GL-9' : 'PAT-7');
  if (endZone === 'own')
    return sheltered(state)
      ? touchback(state, team, state.settings.touchbackSpot, 'Touchback', 'PASS-17', 'BASE-29')
      : safety(state, team, 'GL-1', 'GL-8');
  const ballOn = spotFor(state, team, at);
  const next =
    state.play.stage.is === 'return'
      ? takeOver(state, team, ballOn)
      : countDown(state, ballOn, outOfBounds ? resume : resumeRunning);
  if (at.zone !== 'stripe') return next;
  const rules: RuleId[] = isOwnGoal(state, at) ? ['GL-5', 'GL-2', 'GL-7'] : ['GL-2', 'GL-7', 'GL-9'];
  return announce(ruling('notice', 'His base is on the stripe: no score, and the ball goes to the 1.', rules), next);
}

function isOwnGoal(state: InPlay, at: Place): boolean {
  const place = seenBy(state, carryingTeam(state), at);
  return place.zone !== 'field' && place.goal === 'own';
}

/** The defense has the ball at `at`. */
export function startReturn(state: InPlay, of: Extract<Stage, { is: 'return' }>['of'], at: Place): InPlay {
  const inOwnEndZone = at.zone !== 'field' && at.goal === 'far';
  return advance(state, { is: 'return', of, from: at, at, sheltered: of === 'interception' && inOwnEndZone });
}

/** A kick may be returned from `at`, unless that already puts the returner over the goal line he attacks (GL-8). */
export function returnKick(state: InPlay, of: 'kickoff' | 'punt', at: Place): Accepted {
  if (isEndZone(at, 'own')) return touchdown(state, opponent(state.possession), ['GL-8']);
  return accept(startReturn(state, of, at));
}
