// BASE-31: the table says that a period is over, whatever the clock shows. A recording's clock is only an estimate.

import type { EventOf } from '../events.ts';
import { final, OVERTIME, resume } from '../period.ts';
import { outOfTurn } from '../play.ts';
import { announce, type Outcome, refuse, ruling } from '../ruling.ts';
import { kickoffDue } from '../scoring.ts';
import type { GameState } from '../state.ts';
import { stillDeclared } from '../tries.ts';

export function endPeriod(before: GameState, { of }: EventOf<'end'>): Outcome {
  if (before.play) return refuse('Finish the play or call it off first.');
  const hasBegun = before.quarter > 1 || !['toss', 'toss-choice', 'end-choice'].includes(before.next);
  if (!hasBegun || before.next === 'final') return outOfTurn(before, `Ending the ${of}`);
  const call = ruling('notice', `The table ends the ${of} here.`, ['BASE-31']);
  const state: GameState = {
    ...before,
    clock: 0,
    clockRunning: false,
    declared: stillDeclared(before),
    lastPlay: null,
  };
  if (of === 'game') return announce(call, final(state, 'BASE-31'));
  if (state.quarter === OVERTIME) return refuse('Overtime has no quarters or halves. End the game instead.', 'OT-10');
  if (state.next === 'last-chance') return announce(call, final(state, 'BASE-31'));
  const quarter = of === 'half' ? state.quarter + (state.quarter % 2) : state.quarter;
  // PAT-5: a try is still owed when time runs out. To end the period once more is to forgo it.
  const due =
    state.next === 'try' && before.clock === 0
      ? kickoffDue({ ...state, declared: null }, state.possession, state.kickoff)
      : state;
  return announce(call, resume({ ...due, quarter }, 'BASE-31'));
}
