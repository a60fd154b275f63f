import type { EventOf } from '../events.ts';
import { snap } from '../play.ts';
import { accept, announce, type Outcome, refuse, ruling } from '../ruling.ts';
import { touchdown } from '../scoring.ts';
import { carryingTeam, type GameState } from '../state.ts';
import { atText } from '../words.ts';
import { carried, endZoneOfCarrier } from './carry.ts';
import { moved, refuseWithoutCarrier } from './run.ts';

/** HOUSE-10. The play's yards go on counting from where its carry began. */
export function lateral(before: GameState, { at }: EventOf<'lateral'>): Outcome {
  if (!before.settings.laterals) return refuse('This game is played without laterals.', 'HOUSE-10');
  const refused = refuseWithoutCarrier(before, 'A lateral');
  if (refused) return refused;
  const state = moved(snap(before), { to: at });
  if (endZoneOfCarrier(state, at) === 'far')
    return announce(
      carried(state, at, 'Over the goal line before the lateral', ['GL-8']),
      touchdown(state, carryingTeam(state), ['GL-1']),
    );
  return accept(state, ruling('notice', `A lateral, taken ${atText(state, at)}.`, ['HOUSE-10']));
}
