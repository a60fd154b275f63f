import { apply } from './apply.ts';
import type { GameEvent } from './events.ts';
import type { Outcome, Ruling } from './ruling.ts';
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

/** The least that can be assumed of a play that was left open when the next began. */
export function closeUnfinished(state: GameState): { state: GameState; rulings: readonly Ruling[]; how?: string } {
  const stage = state.play?.stage;
  if (!stage) return { state, rulings: [] };
  const endings: [GameEvent, string][] = [[{ type: 'no-play' }, 'no play']];
  if ('missed' in stage) endings.unshift([{ type: 'give-up' }, 'the other attempts given up']);
  if (stage.is === 'catch' || stage.is === 'return') {
    endings.unshift([{ type: 'run', to: stage.at, ends: 'tackle' }, 'the carrier down where he was last']);
  }
  for (const [event, as] of endings) {
    const outcome = apply(state, event);
    if (outcome.ok) return { ...outcome, how: `The play is unfinished; for now it counts as ${as}.` };
  }
  return { state, rulings: [], how: 'The play is unfinished.' };
}
