import type { EventOf, GameEvent } from './events.ts';
import { tidy } from './field.ts';
import { OVERTIME, resume } from './period.ts';
import { outOfTurn, snap } from './play.ts';
import { accept, type Outcome, refuse, ruling } from './ruling.ts';
import { awaited, type GameState } from './state.ts';
import { stillDeclared } from './tries.ts';

/** BASE-19: the clock stops at 0:00, and the play goes on. */
export const elapse = <State extends GameState>(state: State, seconds: number): State =>
  state.settings.timing === 'timed' ? { ...state, clock: Math.max(0, tidy(state.clock - seconds)) } : state;

/** BASE-17. */
export function board(state: GameState, { seconds }: EventOf<'board'>): Outcome {
  const due = awaited(state);
  // KO-12: the kick itself takes no time.
  if (due === 'kickoff' && state.declared !== 'onside') return accept(state);
  if (!state.play && due !== 'snap' && due !== 'kickoff') return outOfTurn(state, 'Running the board');
  return accept(elapse(snap(state), seconds));
}

/** BASE-17: a running clock can run out between downs. A halted one takes no notice. */
export function wait(state: GameState, { seconds }: EventOf<'wait'>): Outcome {
  if (!state.clockRunning) return accept(state);
  const later = elapse(state, seconds);
  return later.clock > 0 || later.play
    ? accept(later)
    : resume(
        { ...later, declared: stillDeclared(later) },
        state.settings.clock === 'never-stops' ? 'HOUSE-11' : 'BASE-17',
      );
}

/** BASE-23. */
export function timeout(state: GameState, { team }: EventOf<'timeout'>): Outcome {
  if (state.quarter === OVERTIME) return refuse('There are no timeouts in overtime.', 'BASE-23');
  if (state.play) return refuse('A timeout can be taken only between plays.', 'BASE-23');
  if (['toss', 'toss-choice', 'end-choice', 'final'].includes(state.next)) return outOfTurn(state, 'A timeout');
  const left = state.timeouts[team] - 1;
  if (left < 0) return refuse(`${state.names[team]} has no timeouts left in this half.`, 'BASE-23');
  return accept(
    { ...state, timeouts: { ...state.timeouts, [team]: left }, clockRunning: false },
    ruling('timeout', `Timeout, ${state.names[team]}: ${left} left.`, ['BASE-23'], { team }),
  );
}

const STARTS_CLOCK: readonly GameEvent['type'][] = ['board', 'run', 'throw', 'kick', 'fumble', 'lateral'];
const HALTS_CLOCK: readonly GameEvent['type'][] = ['timeout', 'scoreboard', 'situation'];

/** HOUSE-11: whatever would have halted the clock on this event, it runs on. */
export function keptRunning(before: GameState, { type }: GameEvent, after: GameState): GameState {
  const { clock, timing } = after.settings;
  if (clock !== 'never-stops' || timing !== 'timed' || HALTS_CLOCK.includes(type)) return after;
  const hasStarted = before.clockRunning || STARTS_CLOCK.includes(type);
  const goesOn = after.quarter === before.quarter && after.clock > 0 && after.next !== 'final';
  return { ...after, clockRunning: hasStarted && goesOn };
}
