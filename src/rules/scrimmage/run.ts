import type { EventOf } from '../events.ts';
import { isEndZone, type Place, yardLine } from '../field.ts';
import { roughing } from '../fouls/roughing.ts';
import { advance, type InPlay, inPlay, outOfTurn, snap } from '../play.ts';
import { type Accepted, accept, announce, type Outcome, type Refused, type RuleId, refuse, ruling } from '../ruling.ts';
import { touchdown } from '../scoring.ts';
import { awaited, carryingTeam, type GameState } from '../state.ts';
import { isKickedTry } from '../tries.ts';
import { atText } from '../words.ts';
import { carried, carrierDown, endZoneOfCarrier, sheltered } from './carry.ts';

type Run = EventOf<'run'>;

/** Refuses `what` unless a figure has the ball and is free to move with it. */
export function refuseWithoutCarrier(state: GameState, what: string): Refused | undefined {
  if (isKickedTry(state)) return refuse('A kicked try cannot be run.', 'HOUSE-6');
  switch (awaited(state)) {
    case 'snap':
    case 'run-after-catch':
    case 'return':
      return undefined;
    case 'another-throw':
      return state.settings.betweenAttempts === 'board-may-run' ? undefined : outOfTurn(state, what, 'PASS-18');
    default:
      return outOfTurn(state, what);
  }
}

export function run(before: GameState, event: Run): Outcome {
  const refused = refuseWithoutCarrier(before, 'A run');
  if (refused) return refused;
  const state = moved(snap(before), event);
  const { to, ends } = event;
  const { settings } = state;
  const down = (how: string, rules: RuleId[], at = to) =>
    announce(
      carried(state, at, `${how} ${atText(state, at)}`, rules, event.passing),
      carrierDown(state, at, ends === 'wall'),
    );

  if (endZoneOfCarrier(state, to) === 'far') {
    const scored = touchdown(
      state,
      carryingTeam(state),
      ends === 'wall' ? ['GL-1', 'BND-4'] : ['GL-1'],
      ends === 'knocked-over',
    );
    return announce(carried(state, to, 'Over the goal line', ['GL-8', 'GL-7']), scored);
  }
  switch (ends) {
    case 'tackle':
      return openToFumbleCheck(state, down('Tackled', ['BASE-24', 'BASE-25']));
    case 'wall':
      return down('Out of bounds', ['BND-1', 'BND-3']);
    case 'knocked-over':
      return roughing(state, to, event.passing);
    case 'untouched':
      return playOn(state, 'GL-8');
    case 'fell':
    case 'stalled':
      return settings.fallenCarrier === 'down'
        ? down(ends === 'fell' ? 'Fell' : 'Stalled', ['BASE-28'])
        : playOn(state, 'BASE-28');
    case 'wrong-way':
      if (settings.wrongWay === 'play-on' || droppingBack(state, event)) return playOn(state, 'BASE-27');
      return down('Turned back, and down', ['BASE-27'], settings.wrongWay === 'farthest-point' ? event.farthest : to);
  }
}

const playOn = (state: InPlay, rule: RuleId): Accepted =>
  accept(state, ruling('notice', 'The carrier is still up. Play on.', [rule]));

/** BASE-27: a passer or kicker behind the line may go backward. */
const droppingBack = (state: InPlay, { to, passing }: Run): boolean =>
  state.play.stage.is !== 'catch' &&
  state.play.stage.is !== 'return' &&
  (passing === true || state.declared !== null) &&
  yardLine(to) < state.ballOn;

/** Notes where the carrier has got to. An interceptor who has wholly left his end zone has lost its shelter (PASS-17). */
export function moved(
  state: InPlay,
  { to, farthest, leftEndZone }: Pick<Run, 'to' | 'farthest' | 'leftEndZone'>,
): InPlay {
  const { stage } = state.play;
  if (stage.is === 'scrimmage' || stage.is === 'catch') return advance(state, { ...stage, at: to });
  if (stage.is !== 'return') return state;
  const left = leftEndZone || [to, farthest].some((place?: Place) => place?.zone === 'field');
  return advance(state, { ...stage, at: to, sheltered: stage.sheltered && !left });
}

/** FUM-13: where a check follows each tackle, the play can be reopened as a fumble. */
function openToFumbleCheck(beforeTackle: InPlay, tackled: Accepted): Accepted {
  if (beforeTackle.settings.fumbles !== 'check-after-tackle') return tackled;
  return { ...tackled, state: { ...tackled.state, lastPlay: { snap: beforeTackle.play.snap, beforeTackle } } };
}

/** PASS-17, PUNT-15: the two cases in which a returner need not run. */
export function noReturn(state: GameState): Outcome {
  if (!inPlay(state) || state.play.stage.is !== 'return') return outOfTurn(state, 'Declining a return');
  const { of, from, at } = state.play.stage;
  if (of === 'kickoff') return refuse('A kickoff that stops in the field of play must be returned.', 'KO-11');
  if (of === 'interception')
    return sheltered(state) && isEndZone(at, 'far')
      ? carrierDown(state, at)
      : refuse('Only an interceptor who has stayed wholly inside his end zone may take a touchback.', 'PASS-17');
  if (state.settings.puntReturner !== 'figure-touched' || yardLine(at) !== yardLine(from))
    return refuse('This punt must be returned.', 'PUNT-15');
  const text = `${state.names[carryingTeam(state)]} takes the ball ${atText(state, at)}.`;
  return announce(ruling('notice', text, ['PUNT-15']), carrierDown(state, at));
}
