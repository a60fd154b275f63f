import type { EventOf } from '../events.ts';
import { fromOtherEnd, markOff } from '../field.ts';
import { refuseFieldGoal } from '../kicks/field-goal.ts';
import { refuseScrimmageKick } from '../kicks/kick.ts';
import { refuseOvertimePick } from '../overtime.ts';
import { final, lead } from '../period.ts';
import { callNext, outOfTurn } from '../play.ts';
import { accept, announce, type Outcome, type Refused, type RuleId, refuse, ruling } from '../ruling.ts';
import { LAST_DOWN, lineAhead } from '../series.ts';
import type { GameState, TryValue } from '../state.ts';
import { spotOfTry, triesOffered, tryPoints } from '../tries.ts';

const OPTION_SPOT = 25;
const OPTION_YARDS = 15;

const announces = (state: GameState, what: string, ...rules: RuleId[]) =>
  ruling('notice', `${state.names[state.possession]} ${what}.`, rules, { team: state.possession });

export function declare(before: GameState, { play }: EventOf<'declare'>): Outcome {
  // PEN-9: a choice closes the last play to fouls.
  const state = { ...before, lastPlay: null };
  if (state.declared === play) return refuse('That has been announced already.');
  switch (play) {
    case 'onside':
      return declareOnside(state);
    case 'fourth-and-15':
      return fourthAndFifteen(state);
    case 'punt':
      return (
        refuseScrimmageKick(state, 'A punt') ??
        accept({ ...state, declared: play }, announces(state, 'will punt', 'PUNT-16'))
      );
    case 'field-goal':
      return (
        refuseFieldGoal(state) ??
        accept({ ...state, declared: play }, announces(state, 'will try a field goal', 'FG-14'))
      );
    case 'try-1':
      return declareTry(state, 1);
    case 'try-2':
      return declareTry(state, 2);
    case 'try-3':
      return declareTry(state, 3);
    case 'try-kick':
      return declareKickedTry(state);
  }
}

const onsideSpent = () =>
  refuse('The foul spent the onside attempt: only a conventional kickoff is left.', 'ON-7', 'ON-6');

/** ON-1, ON-8: before any kickoff, at any score. */
function declareOnside(state: GameState): Outcome {
  if (state.next === 'last-chance') return refuse('No kick is allowed with no time left.', 'ON-19');
  if (state.next !== 'kickoff' || state.play) return outOfTurn(state, 'An onside kick', 'ON-1');
  if (state.kickoff.onsideSpent) return onsideSpent();
  return accept({ ...state, declared: 'onside' }, announces(state, 'announces an onside kick', 'ON-1', 'ON-8'));
}

/** ON-11 to ON-15. Every kickoff of the fourth quarter follows a score. */
function fourthAndFifteen(state: GameState): Outcome {
  const noTime = state.next === 'last-chance';
  if (!noTime && (state.next !== 'kickoff' || state.play)) return outOfTurn(state, 'Fourth-and-15', 'ON-11');
  if (state.quarter !== 4) return refuse('Fourth-and-15 is allowed only in the fourth quarter.', 'ON-11');
  if (lead(state, state.possession) >= 0)
    return refuse('Only a team that is behind may take fourth-and-15.', 'ON-11', 'ON-14');
  if (state.kickoff.onsideSpent) return onsideSpent();
  const { afterSafety, penalties } = state.kickoff;
  const ballOn = penalties.reduce(markOff, afterSafety ? state.settings.safetyKickSpot : OPTION_SPOT);
  const next: GameState = {
    ...state,
    next: 'down',
    ballOn,
    down: LAST_DOWN,
    lineToGain: lineAhead(ballOn, OPTION_YARDS),
    declared: null,
    lastChanceTaken: noTime,
  };
  const call = noTime
    ? announces(state, 'takes one last play, and needs a touchdown', 'ON-15', 'ON-17')
    : announces(state, 'takes fourth-and-15 instead of kicking', 'ON-11');
  return announce(call, callNext(next, afterSafety ? 'ON-12' : 'ON-14'));
}

function refuseTry(state: GameState): Refused | undefined {
  if (state.next !== 'try') return outOfTurn(state, 'A try');
  return state.tryValue
    ? refuse(`The try is for ${tryPoints(state)}, and that cannot be changed.`, 'PAT-9')
    : undefined;
}

function declareTry(state: GameState, value: TryValue): Outcome {
  const next = { ...state, tryValue: value, ballOn: spotOfTry(state.settings, value) };
  const points = tryPoints(next);
  return (
    refuseTry(state) ??
    (points === 0 ? refuse('This league does not offer that try.', 'HOUSE-5') : undefined) ??
    (state.round && refuseOvertimePick(state, state.round, value)) ??
    announce(announces(state, `will try for ${points}`, 'PAT-7'), callNext(next, `PAT-${value}`))
  );
}

/** HOUSE-6. If the table later sets the scoreboard, the kick lapses into the nearest try on offer. */
function declareKickedTry(state: GameState): Outcome {
  const { kickedTryPoints, kickedTryYards } = state.settings;
  if (kickedTryPoints === 0) return refuse('A try is a run or a pass, never a kick.', 'PAT-7');
  if (state.round) return refuse('No try is kicked in overtime.', 'HOUSE-6');
  const tryValue = triesOffered(state.settings)[0]!;
  const next: GameState = { ...state, tryValue, declared: 'field-goal', ballOn: fromOtherEnd(kickedTryYards) };
  return (
    refuseTry(state) ??
    announce(announces(state, `will kick for ${kickedTryPoints}`, 'HOUSE-6'), callNext(next, 'HOUSE-6'))
  );
}

export const concede = (state: GameState): Outcome =>
  state.next === 'last-chance'
    ? announce(announces(state, 'turns down the last play', 'ON-19'), final({ ...state, lastPlay: null }, 'BASE-11'))
    : outOfTurn(state, 'Ending the game', 'ON-19');
