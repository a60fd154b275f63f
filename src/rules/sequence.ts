import { apply } from './apply.ts';
import type { GameEvent } from './events.ts';
import type { Accepted, Outcome, Ruling } from './ruling.ts';
import type { GameState } from './state.ts';

/** All of the events or none. */
export function applyAll(start: GameState, events: readonly GameEvent[]): Outcome {
  let state = start;
  const rulings: Ruling[] = [];
  for (const event of events) {
    const outcome = apply(state, event);
    if (!outcome.ok) return outcome;
    state = outcome.state;
    rulings.push(...outcome.rulings);
  }
  return { ok: true, state, rulings };
}

/**
 * Ends a play that was still open when the next began, as after an overrule, so that later plays can be counted.
 * It assumes the least that the rules allow, and `how` says what.
 */
export function closeUnfinished(state: GameState): (Accepted & { event: GameEvent; how: string }) | undefined {
  const stage = state.play?.stage;
  if (!stage) return undefined;
  const endings: [GameEvent, string][] = [[{ type: 'no-play' }, 'no play']];
  if ('missed' in stage) endings.unshift([{ type: 'give-up' }, 'the other attempts given up']);
  if (stage.is === 'catch' || stage.is === 'return') {
    endings.unshift([{ type: 'run', to: stage.at, ends: 'tackle' }, 'the carrier down where he was last']);
  }
  for (const [event, as] of endings) {
    const outcome = apply(state, event);
    if (outcome.ok) return { ...outcome, event, how: `The play is unfinished; for now it counts as ${as}.` };
  }
  return undefined;
}

/** The state that the next play would start from. */
export const betweenPlays = (state: GameState): GameState => closeUnfinished(state)?.state ?? state;
