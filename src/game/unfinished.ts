import { type Accepted, apply, type GameEvent, type GameState } from '../rules/index.ts';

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
